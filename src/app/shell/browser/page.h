#pragma once

#include <string>

#include "render/canvas.h"
#include "src/app/shell/easel.h"
#include "src/app/shell/finish.h"

namespace teahouse::app {

/// The web page round the program. The real one is JavaScript, in src/packaging/web/page.
class Page {
public:
    Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    virtual void show(const render::Canvas& canvas) = 0;
    /// One with no pixels hides it.
    virtual void set_pointer(const render::Sprite& pointer) = 0;
    virtual void set_identity(const Identity& identity, bool disguised) = 0;
    virtual void set_finish(const Finish& /*finish*/, render::Art& /*art*/) {}
    virtual void set_fullscreen(bool wanted) = 0;
    /// Whether a text field has the keyboard.
    virtual void set_typing(bool typing) = 0;

    /// The answer, if any, comes to Tab::open_file().
    virtual void choose_file() = 0;
    virtual void download(const std::string& name, const std::string& bytes) = 0;
    virtual void copy(const std::string& text) = 0;
    /// The answer, if any, comes to Tab::paste().
    virtual void ask_to_paste() = 0;
    virtual std::string link_to(const std::string& record) = 0;

    /// Returns a ticket, which comes to Courier::receive() with each reply.
    virtual std::string ask_engine(const std::string& request_json) = 0;
    /// The request is answered with the best that has been found.
    virtual void stop_engine(const std::string& ticket) = 0;
};

}  // namespace teahouse::app
