// The loop of minimal.c in C++, with each handle in a std::unique_ptr.
//
//     c++ minimal.cpp $(pkg-config --cflags --libs horsemusket) && ./a.out [SCENARIO]
#include <horsemusket/horsemusket.h>

#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>

namespace
{

// Calls a function that writes as snprintf does: once to measure, and once to fill.
template <typename Subject>
std::string text_of(int32_t (*write)(char *, int32_t, const Subject *), const Subject &subject)
{
    int32_t length = write(nullptr, 0, &subject);
    std::string text(static_cast<size_t>(length), ' ');
    write(text.data(), length + 1, &subject);
    return text;
}

void check(hm_status status, const hm_error &error)
{
    if (status != HM_OK)
        throw std::runtime_error(error.status == status ? text_of(hm_error_text, error)
                                                        : "status " + std::to_string(status));
}

// Every handle is made by a function whose first parameter receives it.
template <typename Handle, typename... Parameters, typename... Arguments>
auto make(const hm_error &error, void (*release)(Handle *),
          hm_status (*create)(Handle **, Parameters...), Arguments... arguments)
{
    Handle *handle = nullptr;
    check(create(&handle, arguments...), error);
    return std::unique_ptr<Handle, void (*)(Handle *)>(handle, release);
}

void play(const char *name)
{
    hm_error error{};
    hm_event event{};
    hm_action action{};
    hm_rng rng{};
    hm_rng_seed(&rng, 42);
    auto scenario = make(error, hm_scenario_free, hm_scenario_load, name, nullptr, &error);
    auto state = make(error, hm_state_free, hm_state_new, scenario.get());
    auto events = make(error, hm_events_free, hm_events_new, scenario.get());
    auto bot = make(error, hm_bot_free, hm_bot_new, scenario.get(), "greedy", &error);

    while (hm_to_act(state.get()) != HM_NOBODY) {
        if (hm_to_act(state.get()) == HM_DICE)
            check(hm_roll(&action, state.get(), &rng), error);
        else
            check(hm_bot_choose(&action, bot.get(), state.get(), &rng), error);
        check(hm_apply(state.get(), state.get(), &action, events.get(), &error), error);
        for (int32_t i = 0; hm_events_get(&event, events.get(), i) == HM_OK; i++)
            std::cout << text_of(hm_message_text, event.message) << '\n';
    }
}

} // namespace

int main(int argc, char **argv)
{
    try {
        play(argc > 1 ? argv[1] : "checkerboard/basic");
        return 0;
    } catch (const std::exception &failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
