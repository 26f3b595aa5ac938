// Lets llama.cpp's CPU back end continue each prompt, feeds the device the same tokens, and prints how they compare.
// Usage: generate MODEL TOKENS PROMPT...
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

#include "llama.h"

using Tokens = std::vector<llama_token>;

class Runner {
  public:
    double seconds = 0;
    int timed_tokens = 0;

    Runner(const char *path, bool uses_device) {
        static ggml_backend_dev_t no_devices[] = {nullptr};
        llama_model_params model_settings = llama_model_default_params();
        if (!uses_device) model_settings.devices = no_devices;
        if (!(model_ = llama_model_load_from_file(path, model_settings))) throw std::runtime_error("no model");
        llama_context_params settings = llama_context_default_params();
        settings.n_threads = settings.n_threads_batch = 2;
        if (!(context_ = llama_init_from_model(model_, settings))) throw std::runtime_error("no context");
        vocabulary_ = llama_model_get_vocab(model_);
    }
    ~Runner() {
        llama_free(context_);
        llama_model_free(model_);
    }

    // Its top choice at each step. It is fed `forced`, or if that is empty its own choices.
    Tokens choices(const char *prompt, int count, const Tokens &forced) {
        llama_memory_clear(llama_get_memory(context_), true);
        Tokens fed(512), chosen;
        fed.resize(llama_tokenize(vocabulary_, prompt, strlen(prompt), fed.data(), fed.size(), true, true));
        for (int step = 0; step < count; step++) {
            auto began = std::chrono::steady_clock::now();
            if (llama_decode(context_, llama_batch_get_one(fed.data(), fed.size()))) throw std::runtime_error("decode");
            const float *logits = llama_get_logits_ith(context_, -1);
            if (step) {
                seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
                timed_tokens++;
            }
            chosen.push_back(std::max_element(logits, logits + llama_vocab_n_tokens(vocabulary_)) - logits);
            fed = {forced.empty() ? chosen.back() : forced[step]};
        }
        return chosen;
    }

    std::string text(const Tokens &tokens) {
        std::string text(4096, 0);
        text.resize(llama_detokenize(vocabulary_, tokens.data(), tokens.size(), text.data(), text.size(), true, false));
        return text;
    }

  private:
    llama_model *model_;
    llama_context *context_;
    const llama_vocab *vocabulary_;
};

int main(int count, char **words) {
    llama_backend_init();
    Runner host(words[1], false), device(words[1], true);
    int length = std::stoi(words[2]), agreed = 0;
    std::string text = device.text(device.choices(words[3], length, {}));
    device.seconds = device.timed_tokens = 0;
    for (int prompt = 3; prompt < count; prompt++) {
        Tokens expected = host.choices(words[prompt], length, {}), chosen = device.choices(words[prompt], length, expected);
        for (int step = 0; step < length; step++) agreed += expected[step] == chosen[step];
    }
    printf("%d %f %f\n%s\n", agreed, host.timed_tokens / host.seconds, device.timed_tokens / device.seconds, text.c_str());
}
