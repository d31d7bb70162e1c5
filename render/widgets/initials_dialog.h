#pragma once

#include <functional>
#include <string>

#include "render/widgets/dialog.h"

namespace teahouse::render {

/// A short name on a row of drums, as at an arcade: up and down turn a drum, and A goes on to the
/// next. A keyboard types, and a pointer picks the letters above and below.
class InitialsDialog final : public Dialog {
public:
    struct Setup {
        std::string title;
        std::string text{};
        int letters = 3;  ///< Up to 12.
        std::string suggestion = "AAA";
        /// The name is trimmed, and never empty.
        std::function<void(const std::string&)> on_done{};
        /// Without this, going back from the first drum accepts the name.
        Action on_cancel{};
    };

    explicit InitialsDialog(Setup setup);

    void handle(const Skin& skin, const Input& input) override;
    void abandon() override { cancel(); }

private:
    void build(Column& column) override;
    void cancel() override;
    void add_drum(Form& form, Rect rect, int place);
    void handle_key(const KeyPress& press);
    void type(char letter);
    void turn(int place, int by);
    void finish();
    bool is_blank() const;

    Setup setup_;
    std::string name_;
    /// One past the last drum is the Done button.
    int place_ = 0;
    bool was_typed_ = false;
};

}  // namespace teahouse::render
