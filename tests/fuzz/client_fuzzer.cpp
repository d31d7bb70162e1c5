// Each line is a message from a server. After each, all that a screen would ask must be answered.
#include <memory>
#include <string>

#include "rules/records/records.h"
#include "src/base/encoding.h"
#include "src/base/text.h"
#include "src/net/client.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/scripted_transport.h"

using namespace teahouse;

namespace {

void use_table(net::Client& client) {
    for (const rules::SeatId seat : rules::both_seats) {
        const std::string& name = client.state().seats[seat].name;
        testing::insist(name == base::printable(name));
        testing::insist(client.clock(seat).remaining().value_or(net::max_time).count() >= 0);
    }
    const rules::Record record = client.record();
    testing::insist(rules::ending_of(record) == client.state().ending);
    rules::write_record(record, rules::Format::Tea);
    if (client.may_act()) {
        client.act(client.referee().legal_actions().at(0));
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    testing::Script script;
    net::Client client({.secret = std::string(26, 'g')},
                       std::make_unique<testing::ScriptedTransport>(script));
    rules::Milliseconds now{};
    const std::string text = testing::text_from(data, size);
    for (const std::string_view message : base::split(text, "\n")) {
        script.say(std::string(message));
        client.poll(now += rules::Milliseconds(500));
        testing::insist(client.trouble() == base::printable(client.trouble()));
        if (client.has_table()) {
            use_table(client);
        }
        client.try_again();
    }
    return 0;
}
