// The engines in a Web Worker, as JavaScript sees them. Only Emscripten compiles this file.
// These are plain C functions, since a browser can pause a search only if no JavaScript lies
// between the way in and the way out.
#include <chrono>
#include <stop_token>
#include <string>

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>
#include <emscripten/val.h>

#include "ai/requests_json.h"

// The worker puts its own function in the place of this one.
EM_JS(bool, is_stopped_by_page, (), { return false; })

namespace teahouse::ai {

extern "C" {

/// It lasts as long as the worker.
EMSCRIPTEN_KEEPALIVE Engine* new_engine() {
    return new Engine();
}

/// Answers the module's `request`, and looks for a stop every `interval` milliseconds.
EMSCRIPTEN_KEEPALIVE void answer_request(Engine* engine, int interval) {
    using Clock = std::chrono::steady_clock;
    const emscripten::val asked = emscripten::val::module_property("request");
    std::stop_source stop;
    Clock::time_point next_look;
    Request request = read_request(asked["json"].as<std::string>());
    Limits& limits = limits_of(request);
    limits.stop = stop.get_token();
    limits.heartbeat = [&] {
        if (!stop.stop_requested() && Clock::now() >= next_look) {
            if (is_stopped_by_page()) {
                stop.request_stop();
            }
            next_look = Clock::now() + Milliseconds(interval);
        }
    };
    limits.heartbeat();
    answer(*engine, request,
           [&](const Reply& news) { asked.call<void>("reply", write_reply(news)); });
}

}  // extern "C"

}  // namespace teahouse::ai
