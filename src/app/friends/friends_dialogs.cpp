#include "src/app/friends/friends_dialogs.h"

#include <cstddef>
#include <memory>
#include <optional>

#include <fmt/format.h>

#include "render/widgets/text_layout.h"
#include "src/app/core/captions.h"
#include "src/app/core/pasting.h"
#include "src/app/dialogs/spelling_dialog.h"
#include "src/app/friends/network.h"
#include "src/app/ladder/players_dialog.h"
#include "src/base/encoding.h"
#include "src/base/text.h"

namespace teahouse::app {
namespace {

constexpr std::string_view url_keys = "abcdefghijklmnopqrstuvwxyz:/.-1234567890?=_[]";
constexpr std::size_t longest_url = 400;

bool may_be_in_url(const std::string& text) {
    return text.size() <= longest_url && static_cast<unsigned char>(text.back()) >= ' ';
}

auto made_of(std::string_view characters, std::size_t most) {
    return [characters, most](const std::string& text) {
        return text.size() <= most && text.find_first_not_of(characters) == std::string::npos;
    };
}

std::function<std::string()> paster(Context& context) {
    return [&context] { return text_to_paste(context); };
}

/// Nothing, or what `attempt` has thrown, as a sentence.
std::string complaint_about(const Action& attempt) {
    try {
        attempt();
        return {};
    } catch (const base::InputError& error) {
        return sentence(error.what());
    }
}

void spell(Context& context, SpellingDialog::Setup setup) {
    context.host.show(std::make_unique<SpellingDialog>(std::move(setup)));
}

}  // namespace

std::string own_name(const Context& context, std::string_view fallback) {
    const std::vector<storage::Climber>& climbers = context.storage.ladder().climbers;
    if (std::string name = net::clean_name(context.settings.friends.name); !name.empty()) {
        return name;
    }
    return climbers.empty() ? std::string(fallback) : climbers.front().name;
}

void ask_for_own_name(Context& context, Action then) {
    const auto take = [&context, then = std::move(then)](const std::string& name) {
        context.settings.friends.name = name;
        if (then) {
            then();
        }
        return std::string();
    };
    spell(context, {.title = "What Is Your Name?",
                    .request = "Type it, or pick its letters. All at the table will see it.",
                    .keys = SpellingDialog::name_keys,
                    .fits = may_become_name,
                    .take = take,
                    .suggestion = own_name(context, "")});
}

void ask_for_link(Context& context, std::function<void(const std::string&)> join) {
    const auto take = [join = std::move(join)](const std::string& text) {
        return complaint_about([&] {
            net::parse_link(text);
            join(text);
        });
    };
    // A browser would have to ask for it.
    const std::string copied = context.browser == nullptr ? context.clipboard.get() : "";
    const bool is_link = copied.size() <= longest_url && net::looks_like_link(copied);
    spell(context, {.title = "Join a Friend",
                    .request = "Paste the link that your friend has sent, or spell it out.",
                    .keys = url_keys,
                    .fits = may_be_in_url,
                    .take = take,
                    .suggestion = is_link ? base::printable(base::trim(copied)) : "",
                    .paste = paster(context)});
}

void add_value_row(Column& column, std::string_view name, const Command& value,
                   std::string_view meaning) {
    constexpr int name_width = 72;
    Form& form = column.form();
    const Rect row = column.take(metrics::button_height);
    const Rect button{row.x + name_width, row.y, row.width - name_width, row.height};
    form.text({row.x, row.y + 3, name_width, metrics::line_height}, name, TextStyle::Label);
    Command fitted = value;
    fitted.label = shorten(form.skin(), value.label, TextStyle::Label, button.width - 12);
    form.button(button, fitted);
    const Rect below = column.take(metrics::line_height + 9);
    form.centred_text({button.x, below.y + 2, button.width, metrics::line_height}, meaning);
}

void FriendsDialog::build(Column& column) {
    constexpr int button_width = 176;
    column.text(
        "Play somebody in another room or another town. Your friend needs only the link, and a "
        "browser or Teahouse.");
    column.gap(10);
    Form& form = column.form();
    form.focus_next();
    for (const Choice& choice : choices_) {
        const Rect row = column.take(metrics::button_height + 6);
        form.button({row.x, row.y, button_width, row.height},
                    choice.comes_back ? Command{.label = choice.label, .action = choice.action}
                                      : closing(choice.label, choice.action));
        form.text({row.x + button_width + 10, row.y + 6, row.width - button_width - 10,
                   metrics::line_height},
                  choice.meaning);
        column.gap();
    }
    column.buttons({cancel_button()});
}

void FriendsSettingsDialog::build(Column& column) {
    const ini::FriendsSettings& settings = context_.settings.friends;
    const bool can_listen = !context_.network->page_server();
    const bool is_named = !settings.server.empty();
    column.form().focus_next();
    add_value_row(
        column, "Name",
        {.label = own_name(context_, "None yet"), .action = [this] { ask_for_own_name(context_); }},
        "What your friends see you called.");
    add_value_row(column, "Server",
                  {.label = is_named     ? base::printable(settings.server)
                            : can_listen ? "This Computer"
                                         : "That of This Page",
                   .action = [this] { ask_for_server(); }},
                  can_listen && !is_named ? "It holds your tables, for friends on your own network."
                                          : "It holds the tables that you open.");
    if (can_listen) {
        add_value_row(
            column, "Address",
            {.label = settings.address.empty() ? "None" : base::printable(settings.address),
             .action = [this] { ask_for_address(); },
             .enabled = !is_named},
            "Where this computer listens. 0.0.0.0 is all its networks.");
        add_value_row(column, "Port",
                      {.label = std::to_string(settings.port),
                       .action = [this] { ask_for_port(); },
                       .enabled = !is_named},
                      "It is open only while you are at your table. 0 takes a free one.");
    }
    column.rule();
    column.buttons({cancel_button("Done")});
}

void FriendsSettingsDialog::ask_for_server() {
    std::string& server = context_.settings.friends.server;
    const auto take = [&server](const std::string& text) {
        return complaint_about([&] { server = text.empty() ? "" : net::parse_url(text).text(); });
    };
    spell(context_, {.title = "Server",
                     .request = "The address of a Teahouse server. Leave it empty for none.",
                     .keys = url_keys,
                     .fits = may_be_in_url,
                     .take = take,
                     .suggestion = base::printable(server),
                     .paste = paster(context_)});
}

void FriendsSettingsDialog::ask_for_address() {
    constexpr std::string_view keys = "1234567890abcdef.:";
    constexpr std::size_t longest = 45;
    std::string& address = context_.settings.friends.address;
    const auto take = [&address](const std::string& text) {
        address = text;
        return std::string();
    };
    spell(context_, {.title = "Address",
                     .request = "One of this computer's own addresses, or 0.0.0.0 for all of them.",
                     .keys = keys,
                     .fits = made_of(keys, longest),
                     .take = take,
                     .suggestion = base::printable(address),
                     .fallback = ini::Settings().friends.address,
                     .paste = paster(context_)});
}

void FriendsSettingsDialog::ask_for_port() {
    constexpr std::string_view keys = "1234567890";
    int& port = context_.settings.friends.port;
    const auto take = [&port](const std::string& text) {
        const std::optional<int> number = base::parse_int(text);
        if (!number || *number > ini::max_port) {
            return fmt::format("A port is a number up to {}.", ini::max_port);
        }
        port = *number;
        return std::string();
    };
    spell(context_, {.title = "Port",
                     .request = "A number from 1024 up, or 0 for any that is free.",
                     .keys = keys,
                     .fits = made_of(keys, 5),
                     .take = take,
                     .suggestion = std::to_string(port),
                     .paste = paster(context_)});
}

PhrasesDialog::PhrasesDialog(std::function<void(net::Phrase)> say)
    : Dialog("Say", 380), say_(std::move(say)) {
    form_state().steers_by_place = true;
}

void PhrasesDialog::build(Column& column) {
    column.form().focus_next();
    Rect row;
    for (int index = 0; const net::Phrase phrase : net::all_phrases) {
        if (index % 2 == 0) {
            row = column.take(metrics::button_height + 8);
            column.gap(4);
        }
        column.form().button(
            render::share_of(row, index++ % 2, 2),
            closing(std::string(words_of(phrase)), [this, phrase] { say_(phrase); }));
    }
    column.gap(4);
    column.buttons({cancel_button()});
}

}  // namespace teahouse::app
