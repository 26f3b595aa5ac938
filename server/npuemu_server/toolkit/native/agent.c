/* The agent: a Python process that holds this program's sessions, so that no Python runs here.
 *
 * One socket carries frames of launches, in order, and the agent ends when that closes. Each thread also has a socket
 * of its own, for calls that need an answer. npuemu/_agent/link.py is the other end.
 */
#include "library.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define AGENT_SOCKET 3

typedef struct {
    char function[24];
    /* The agent relays this many frames first. */
    uint64_t frames_sent;
    uint64_t site, word_count, payload_size;
    uint64_t words[12];
} Request;

typedef enum { DONE = 1, READ_HOST, WRITE_HOST, SET_SHAPE, ACKNOWLEDGE, PROTECT } MessageKind;

/* Of host memory, it names `size` bytes from `offset`, counting through rows of `width` that are `pitch` apart. */
typedef struct {
    uint64_t kind;
    /* A host address, a tensor's handle, or a status. */
    uint64_t subject;
    uint64_t size, offset, width, pitch;
} Message;

static int frame_socket = -1;
static bool has_ended;
static uint64_t frames_sent, agents_started;

static pthread_key_t closer;
static __thread int own_socket;
/* Which agent that socket leads to, or 0 if there is none. */
static __thread uint64_t own_agent;

static int lost(void) {
    return fail(REASON_SESSION_LOST, "session lost: npuemu's agent process has ended; standard error may say why");
}

static bool transfer(int socket, void *bytes, size_t size, bool sends) {
    while (size) {
        ssize_t moved = sends ? send(socket, bytes, size, MSG_NOSIGNAL) : recv(socket, bytes, size, 0);
        if (moved < 0 && errno == EINTR) continue;
        if (moved < 0 && errno == EFAULT) {
            fprintf(stderr, "npuemu: %s: the host memory at %p is not there\n", this_thread.function, bytes);
            abort();
        }
        if (moved <= 0) return false;
        bytes = (char *)bytes + moved;
        size -= (size_t)moved;
    }
    return true;
}

/* A program that has closed its standard streams would otherwise get our sockets in their place, and print into them. */
static int make_sockets(int ends[2]) {
    int low[2];
    if (!socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, low)) {
        for (int i = 0; i < 2; i++) ends[i] = fcntl(low[i], F_DUPFD_CLOEXEC, AGENT_SOCKET + 1);
        for (int i = 0; i < 2; i++) close(low[i]);
        if (ends[0] >= 0 && ends[1] >= 0) return 0;
        if (ends[0] >= 0) close(ends[0]);
    }
    return fail(REASON_SERVER_UNREACHABLE, "cannot make a socket to npuemu's agent: %m");
}

static int start_locked(void) {
    int ends[2];
    TRY(make_sockets(ends));
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], AGENT_SOCKET);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    if (fcntl(STDERR_FILENO, F_GETFD) < 0) posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);

    /* In a session of its own, the terminal's Ctrl-C and Ctrl-Z are the program's alone. */
    posix_spawnattr_t attributes;
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    /* What the program preloads, such as a sanitizer's runtime, is not meant for Python. */
    BUFFER environment = {0};
    for (char **variable = environ; variable && *variable; variable++)
        if (strncmp(*variable, "LD_PRELOAD=", strlen("LD_PRELOAD="))) put(&environment, variable, sizeof *variable);
    put(&environment, &(char *){NULL}, sizeof(char *));

    char *command[] = {AGENT_PYTHON, "-I", "-c", AGENT_BOOTSTRAP, NULL};
    pid_t child;
    int error = posix_spawn(&child, command[0], &files, &attributes, command, (char **)environment.bytes);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    close(ends[1]);
    if (error) {
        close(ends[0]);
        errno = error;
        fail(REASON_SERVER_UNREACHABLE, "cannot run the toolkit's Python, %s: %m; run `npuemu toolkit` again", command[0]);
        fprintf(stderr, "npuemu: %s\n", aclGetRecentErrMsg());
        return aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL);
    }
    /* It forks and ends at once, so that a program that waits for all of its children does not wait for ours. */
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
    frame_socket = ends[0];
    frames_sent = 0;
    agents_started++;
    return 0;
}

int check_agent_locked(void) {
    return has_ended ? lost() : 0;
}

int send_frames_locked(const void *frames, size_t size, uint64_t count) {
    if (has_ended || !transfer(frame_socket, (void *)frames, size, true)) {
        has_ended = true;
        return lost();
    }
    frames_sent += count;
    return 0;
}

static void close_own_socket(void *unused) {
    (void)unused;
    if (own_agent) close(own_socket);
    own_agent = 0;
}

__attribute__((constructor)) static void make_closer(void) {
    pthread_key_create(&closer, close_own_socket);
}

static int open_own_socket_locked(void) {
    int ends[2];
    close_own_socket(NULL);
    TRY(make_sockets(ends));
    Frame frame = {.kind = FRAME_THREAD};
    union {
        struct cmsghdr header;
        char bytes[CMSG_SPACE(sizeof(int))];
    } control = {.bytes = {0}};
    control.header.cmsg_len = CMSG_LEN(sizeof(int));
    control.header.cmsg_level = SOL_SOCKET;
    control.header.cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(&control.header), &ends[1], sizeof(int));
    struct iovec content = {&frame, sizeof frame};
    struct msghdr message = {
        .msg_iov = &content, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    ssize_t sent;
    while ((sent = sendmsg(frame_socket, &message, MSG_NOSIGNAL)) < 0 && errno == EINTR) continue;
    close(ends[1]);
    if (sent != sizeof frame) {
        close(ends[0]);
        has_ended = true;
        return lost();
    }
    own_socket = ends[0];
    own_agent = agents_started;
    pthread_setspecific(closer, &own_socket);
    return 0;
}

static int get_ready(Request *request) {
    LOCKED();
    TRY(check_agent_locked());
    if (frame_socket < 0) TRY(start_locked());
    TRY(flush_batch_locked());
    if (own_agent != agents_started) TRY(open_own_socket_locked());
    request->frames_sent = frames_sent;
    return 0;
}

static bool move_host_rows(const Message *message) {
    for (uint64_t offset = message->offset, end = offset + message->size; offset < end;) {
        uint64_t column = offset % message->width, size = message->width - column;
        if (size > end - offset) size = end - offset;
        uint64_t address = message->subject + offset / message->width * message->pitch + column;
        if (!transfer(own_socket, (void *)(uintptr_t)address, size, message->kind == READ_HOST)) return false;
        offset += size;
    }
    return true;
}

/* Does what the agent asks until it is done. Gives false if it has gone. */
static bool serve(Message *message, Buffer *payload) {
    while (transfer(own_socket, message, sizeof *message, false)) {
        /* One thread may store another's copy. The agent orders the two, and this shows it to a race detector. */
        lock();
        unlock();
        if (message->kind == READ_HOST || message->kind == WRITE_HOST) {
            visit_pinned((void *)(uintptr_t)message->subject, 1);
            bool is_moved = move_host_rows(message);
            visit_pinned((void *)(uintptr_t)message->subject, -1);
            if (!is_moved) return false;
        } else if (message->kind == ACKNOWLEDGE) {
            if (!transfer(own_socket, "", 1, true)) return false;
        } else {
            payload->size = 0;
            if (!transfer(own_socket, extend(payload, message->size), message->size, false)) return false;
            if (message->kind == DONE) return true;
            if (message->kind == PROTECT)
                protect_pinned((void *)(uintptr_t)message->subject, payload);
            else
                set_shape(message->subject, (const int64_t *)payload->bytes, payload->size / sizeof(int64_t));
        }
    }
    return false;
}

int ask(Answer *answer, const char *function, const uint64_t *words, size_t count, const Buffer *payload) {
    locate(false);
    Request request = {.site = this_thread.site, .word_count = count, .payload_size = payload ? payload->size : 0};
    strncpy(request.function, function, sizeof request.function - 1);
    if (count) memcpy(request.words, words, count * sizeof *words);
    TRY(get_ready(&request));

    Message message;
    BUFFER reply = {0};
    begin_busy();
    bool is_answered = transfer(own_socket, &request, sizeof request, true) &&
                       (!payload || transfer(own_socket, payload->bytes, payload->size, true)) &&
                       serve(&message, &reply);
    end_busy();
    if (!is_answered) {
        LOCKED();
        if (own_agent == agents_started) has_ended = true;
        return lost();
    }
    if (message.subject) {
        put(&reply, "", 1);
        return fail_with_text((int)message.subject, (const char *)reply.bytes);
    }
    if (answer) {
        size_t size = reply.size < sizeof answer->words ? reply.size : sizeof answer->words;
        memcpy(answer->words, reply.bytes, size);
        if (answer->more) put(answer->more, reply.bytes + size, reply.size - size);
    }
    return 0;
}

bool has_agent(void) {
    LOCKED();
    return frame_socket >= 0;
}

static void close_frame_socket(void) {
    if (frame_socket >= 0) close(frame_socket);
    frame_socket = -1;
    has_ended = false;
    set_debugging(0);
    forget_stacks_locked();
}

void forget_dead_agent(void) {
    LOCKED();
    if (has_ended) close_frame_socket();
}

void leave_agent_to_parent(void) {
    close_frame_socket();
    close_own_socket(NULL);
}
