#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "render/widgets/dialog.h"
#include "src/app/core/context.h"
#include "src/net/protocol.h"

namespace teahouse::app {

/// The name in the settings, or else that of whoever is on the ladder, or else `fallback`.
std::string own_name(const Context& context, std::string_view fallback);
/// `then` follows the change to the settings.
void ask_for_own_name(Context& context, Action then = {});
void ask_for_link(Context& context, std::function<void(const std::string&)> join);

/// A name, a button that shows a value and changes it, and a line that explains.
void add_value_row(Column& column, std::string_view name, const Command& value,
                   std::string_view meaning);

/// A few buttons, each with a line beside it.
class FriendsDialog final : public render::Dialog {
public:
    struct Choice {
        std::string label;
        std::string meaning;
        Action action;
        bool comes_back = false;
    };

    explicit FriendsDialog(std::vector<Choice> choices)
        : Dialog("Friends", 470), choices_(std::move(choices)) {}

private:
    void build(Column& column) override;

    std::vector<Choice> choices_;
};

class FriendsSettingsDialog final : public render::Dialog {
public:
    explicit FriendsSettingsDialog(Context& context)
        : Dialog("Settings for Friends", 470), context_(context) {}

private:
    void build(Column& column) override;
    void ask_for_server();
    void ask_for_address();
    void ask_for_port();

    Context& context_;
};

/// All that can be said at a table.
class PhrasesDialog final : public render::Dialog {
public:
    explicit PhrasesDialog(std::function<void(net::Phrase)> say);

private:
    void build(Column& column) override;

    std::function<void(net::Phrase)> say_;
};

}  // namespace teahouse::app
