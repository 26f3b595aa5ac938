/* Passes each C call to the Python client, in this process's interpreter or in one that it starts.
 *
 * It finds Python's functions at run time, so it needs no Python headers and never brings a second libpython
 * into a process that has one. The build puts it after NPUEMU_* definitions, and before a stub for each call.
 */
#include <dlfcn.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SESSION_ERROR 107002
#define INTERNAL_ERROR 500000

typedef struct {
    const char *name;
    /* Python's format for the caller's address and the arguments. */
    const char *format;
    bool gives_float;
    void *function;
} Entry;

typedef struct {
    /* Not 0 if the call never reached the client. */
    int failure;
    unsigned long long integer;
    double real;
} Result;

#define PYTHON_FUNCTIONS(X)                                                   \
    X(int, Py_IsInitialized, (void))                                          \
    X(const char *, Py_GetVersion, (void))                                    \
    X(void, Py_InitializeEx, (int))                                           \
    X(void *, PyEval_SaveThread, (void))                                      \
    X(void, PyEval_RestoreThread, (void *))                                   \
    X(int, PyGILState_Ensure, (void))                                         \
    X(void, PyGILState_Release, (int))                                        \
    X(void *, PyGILState_GetThisThreadState, (void))                          \
    X(void, PyThreadState_Clear, (void *))                                    \
    X(void, PyThreadState_DeleteCurrent, (void))                              \
    X(void *, Py_VaBuildValue, (const char *, va_list))                       \
    X(void *, PyImport_ImportModule, (const char *))                          \
    X(void *, PyObject_CallMethod, (void *, const char *, const char *, ...)) \
    X(void *, PyObject_CallObject, (void *, void *))                          \
    X(unsigned long long, PyLong_AsUnsignedLongLongMask, (void *))            \
    X(double, PyFloat_AsDouble, (void *))                                     \
    X(void, PyErr_Print, (void))                                              \
    X(void, Py_DecRef, (void *))

#define DECLARE(returned, name, parameters) static returned (*name) parameters;
PYTHON_FUNCTIONS(DECLARE)

static pthread_once_t start_once = PTHREAD_ONCE_INIT;
static pthread_key_t thread_key;
static bool is_our_interpreter, is_forked;
static __thread bool is_in_a_call;
static void *client;
static char problem[1024];

static void give_up(const char *what, const char *detail) {
    snprintf(problem, sizeof problem, "%s: %s; run `npuemu toolkit` again", what, detail);
    fprintf(stderr, "npuemu: %s\n", problem);
}

static void note_fork(void) {
    is_forked = true;
}

static void forget_thread(void *state) {
    if (!is_forked && Py_IsInitialized()) {
        PyEval_RestoreThread(state);
        PyThreadState_Clear(state);
        PyThreadState_DeleteCurrent();
    }
}

static bool find_python(void) {
    void *library = RTLD_DEFAULT;
    if (!dlsym(library, "Py_IsInitialized") && !(library = dlopen(NPUEMU_LIBPYTHON, RTLD_NOW | RTLD_GLOBAL))) {
        give_up("cannot load Python", dlerror());
        return false;
    }
#define FIND(returned, name, parameters)                                      \
    if (!(*(void **)&name = dlsym(library, #name))) {                         \
        give_up("this Python lacks a function", #name);                       \
        return false;                                                         \
    }
    PYTHON_FUNCTIONS(FIND)
    if (strncmp(Py_GetVersion(), NPUEMU_PYTHON_VERSION ".", sizeof NPUEMU_PYTHON_VERSION)) {
        give_up("the toolkit is for Python " NPUEMU_PYTHON_VERSION ", and this process has", Py_GetVersion());
        return false;
    }
    return true;
}

static void start_interpreter(void) {
    /* The program's own PYTHONHOME or PYTHONPATH is not meant for us. */
    int *is_isolated = dlsym(RTLD_DEFAULT, "Py_IsolatedFlag");
    void (*set_program)(const wchar_t *);
    *(void **)&set_program = dlsym(RTLD_DEFAULT, "Py_SetProgramName");
    if (is_isolated) *is_isolated = 1;
    if (set_program) set_program(NPUEMU_PYTHON);
    Py_InitializeEx(0);
    PyEval_SaveThread();
    is_our_interpreter = true;
    pthread_atfork(NULL, NULL, note_fork);
}

static void import_client(void) {
    int lock = PyGILState_Ensure();
    void *builtins = PyImport_ImportModule("builtins");
    void *done = builtins ? PyObject_CallMethod(builtins, "exec", "s{}", NPUEMU_BOOTSTRAP) : NULL;
    if (!done || !(client = PyImport_ImportModule("npuemu._capi"))) {
        PyErr_Print();
        give_up("cannot import npuemu", "the traceback on standard error says why");
    }
    Py_DecRef(done);
    Py_DecRef(builtins);
    PyGILState_Release(lock);
}

static void start(void) {
    if (!find_python()) return;
    pthread_key_create(&thread_key, forget_thread);
    if (Py_IsInitialized()) {
        import_client();
        return;
    }
    /* Python would take over Ctrl-C and set the locale, and both are the program's. */
    struct sigaction interrupt;
    sigaction(SIGINT, NULL, &interrupt);
    char *locale = strdup(setlocale(LC_CTYPE, NULL));
    start_interpreter();
    import_client();
    setlocale(LC_CTYPE, locale);
    free(locale);
    sigaction(SIGINT, &interrupt, NULL);
}

static int enter_python(void) {
    /* Otherwise the thread's state, and with it its current context, would last for only one call. */
    if (!PyGILState_GetThisThreadState()) {
        PyGILState_Ensure();
        pthread_setspecific(thread_key, PyEval_SaveThread());
    }
    return PyGILState_Ensure();
}

static Result call(Entry *entry, ...) {
    pthread_once(&start_once, start);
    if (is_forked) {
        strcpy(problem, "the device belongs to the parent process; fork before the first call, or exec after it");
        return (Result){SESSION_ERROR, 0, 0};
    }
    Result result = {INTERNAL_ERROR, 0, 0};
    if (!client || !Py_IsInitialized()) return result;
    is_in_a_call = true;
    int lock = enter_python();
    if (!entry->function) entry->function = PyObject_CallMethod(client, "find", "s", entry->name);
    va_list values;
    va_start(values, entry);
    void *arguments = entry->function ? Py_VaBuildValue(entry->format, values) : NULL;
    va_end(values);
    void *returned = arguments ? PyObject_CallObject(entry->function, arguments) : NULL;
    if (!returned)
        PyErr_Print();
    else if (entry->gives_float)
        result = (Result){0, 0, PyFloat_AsDouble(returned)};
    else
        result = (Result){0, PyLong_AsUnsignedLongLongMask(returned), 0};
    Py_DecRef(returned);
    Py_DecRef(arguments);
    PyGILState_Release(lock);
    is_in_a_call = false;
    return result;
}

/* It runs after the program's own static destructors, which may still use the device. */
__attribute__((destructor)) static void stop(void) {
    /* A signal handler may call exit in the middle of a call, with locks held. */
    if (is_our_interpreter && client && !is_forked && !is_in_a_call) {
        static Entry entry = {"exit", "(K)", false, NULL};
        call(&entry, 0ULL);
    }
}

#define CALLER ((unsigned long long)__builtin_return_address(0))
#define STATUS(result) ((result).failure ? (result).failure : (int)(result).integer)
#define TEXT(result) ((result).failure ? problem : (const char *)(result).integer)

/* Frameworks look these up by name. Our descriptors need no arena. */
int InitHugeMemThreadLocal(void *unused, bool flag) { return 0; }
void UnInitHugeMemThreadLocal(void *unused, bool flag) {}
void ReleaseHugeMem(void *unused, bool flag) {}
