#include "audio/effects.h"

#include <complex>
#include <initializer_list>
#include <string>

#include "audio/koto.h"
#include "audio/plucked_string.h"
#include "data/embedded.h"

namespace teahouse::audio {
namespace {

/// One of the ways in which a struck thing vibrates.
struct Mode {
    double hertz;
    double strength;
    double decay;            ///< Seconds to fall to about a third.
    double swell = 0.00025;  ///< Seconds to build up.
};

/// A grunt of Kaiju's, which slides from one pitch and vowel to another.
struct Syllable {
    double start;
    double seconds;
    double first_hertz;
    double last_hertz;
    double first_openness;  ///< 0 is "oo" and 1 is "ah".
    double last_openness;
    double strength = 1;
};

/// A clip that sounds are laid into, each at its time in seconds.
class Tape {
public:
    explicit Tape(double seconds) : clip_(samples_in(seconds)) {}

    Tape& strike(double time, double force, std::initializer_list<Mode> modes) {
        for (const Mode& mode : modes) {
            const auto turn =
                std::exp(std::complex(-1 / mode.decay, two_pi * mode.hertz) / double{sample_rate});
            std::complex<double> swing = force * mode.strength;
            lay(time, 9 * mode.decay, [&](double age) {
                swing *= turn;
                return swing.imag() * ease(age / mode.swell);
            });
        }
        return *this;
    }

    /// Slate on slate, with no wood under it.
    Tape& clink(double time, double force, double hertz) {
        return strike(time, force,
                      {{hertz, 1, 0.006}, {hertz * 1.52, 0.7, 0.004}, {hertz * 2.3, 0.3, 0.002}});
    }

    Tape& knock(double time, double force, double hertz) {
        return strike(time, force,
                      {{hertz, 1, 0.02},
                       {hertz * 1.61, 0.8, 0.014},
                       {hertz * 2.47, 0.6, 0.01},
                       {hertz * 3.7, 0.35, 0.006}});
    }

    Tape& chime(double time, double force, double pitch) {
        const double hertz = hertz_of(pitch);
        return strike(time, force,
                      {{hertz, 1, 0.11, 0.002}, {hertz * 2, 0.3, 0.06}, {hertz * 4, 0.1, 0.02}});
    }

    Tape& pluck(double time, const Pluck& pluck) {
        PluckedString string(pluck);
        return lay(time, pluck.ring + 0.1, [&](double /*age*/) { return string.next(); });
    }

    Tape& perform(const Score& score) {
        Koto koto(score);
        return lay(0, seconds_in(static_cast<int>(clip_.size())), [&](double /*age*/) {
            const Frame frame = koto.next();
            return frame.left + frame.right;
        });
    }

    /// A band of noise that comes and goes.
    Tape& rush(double time, double seconds, double force, double hertz) {
        BandPass band(hertz, hertz);
        LowPass softness(2 * hertz);
        return lay(time, seconds, [&](double age) {
            const double shape = ease(4 * age / seconds) * ease(1.4 * (1 - age / seconds));
            return force * shape * softness(band(noise(random_)));
        });
    }

    /// A rough, low buzz through the three resonances of a very large mouth.
    Tape& growl(const Syllable& syllable) {
        BandPass throat(0, 90);
        BandPass mouth(0, 110);
        BandPass teeth(2050, 220);
        LowPass chest(2600);
        double cycles = 0;
        return lay(syllable.start, syllable.seconds, [&](double age) {
            const double progress = age / syllable.seconds;
            const double hertz = std::lerp(syllable.first_hertz, syllable.last_hertz, progress);
            cycles += hertz * (1 + 0.03 * std::sin(two_pi * 6.5 * age)) / sample_rate;
            // Every other beat of the vocal folds is weaker, which is what a growl is.
            const double rasp = 1 + 0.35 * std::sin(std::numbers::pi * cycles);
            const double buzz = (1 - 2 * (cycles - std::floor(cycles))) * rasp;
            const double voiced = ease((age - 0.025) / 0.03);
            const double source = chest(buzz * voiced + noise(random_) * (0.8 - 0.6 * voiced));

            const double open =
                std::lerp(syllable.first_openness, syllable.last_openness, progress);
            throat.tune(std::lerp(270, 640, open), 90);
            mouth.tune(std::lerp(640, 1020, open), 110);
            const double shape = ease(age / 0.02) * ease(2 * (1 - progress));
            return syllable.strength * shape *
                   (0.08 * source + throat(source) + mouth(source) + 0.6 * teeth(source));
        });
    }

    /// Fades the end out, and scales the whole so that its greatest sample is `peak`.
    Clip finish(double peak) {
        float greatest = 0;
        for (const float sample : clip_) {
            greatest = std::max(greatest, std::abs(sample));
        }
        const auto size = static_cast<double>(clip_.size());
        for (std::size_t i = 0; i < clip_.size(); ++i) {
            const double remaining = 1 - static_cast<double>(i + 1) / size;
            clip_[i] *= static_cast<float>(peak / greatest * ease(remaining / 0.15));
        }
        return clip_;
    }

private:
    template <typename Sound>
    Tape& lay(double time, double seconds, Sound sound_at) {
        const int first = samples_in(time);
        const int count = std::min(samples_in(seconds), static_cast<int>(clip_.size()) - first);
        for (int age = 0; age < count; ++age) {
            clip_[first + age] += static_cast<float>(sound_at(seconds_in(age)));
        }
        return *this;
    }

    Clip clip_;
    base::Random random_{1};
};

Tape stone_on_wood(double stone_hertz, double wood_hertz) {
    Tape tape(0.18);
    tape.clink(0, 1, stone_hertz).knock(0, 0.7, wood_hertz).rush(0, 0.006, 2, 3000);
    return tape;
}

Clip swept_stones() {
    Tape tape(1.25);
    tape.rush(0, 0.9, 0.8, 1100);
    base::Random random(5);
    for (int stone = 0; stone < 90; ++stone) {
        // The sum of two throws crowds the clatter into the middle.
        const double time = 0.5 * (random.fraction() + random.fraction());
        tape.clink(time, 0.15 + 0.5 * random.fraction(), random.between(2100, 4300));
        if (stone % 5 == 0) {
            tape.knock(time + 0.12, 0.2, random.between(330, 520));
        }
    }
    return tape.finish(0.4);
}

/// The near pairs beat against each other, and the high modes bloom after the blow.
Clip gong() {
    return Tape(4)
        .rush(0, 0.05, 3, 260)
        .strike(0, 1,
                {{146.8, 1, 1.3, 0.006},
                 {148.3, 0.45, 1.4, 0.006},
                 {221, 0.5, 1, 0.006},
                 {293.7, 0.7, 1.1, 0.01},
                 {296.1, 0.4, 1, 0.05},
                 {409, 0.5, 0.8, 0.01},
                 {522, 0.4, 0.8, 0.1},
                 {526, 0.2, 0.7, 0.15},
                 {689, 0.3, 0.6, 0.01},
                 {871, 0.25, 0.65, 0.2},
                 {1103, 0.18, 0.55, 0.25},
                 {1388, 0.14, 0.5, 0.3},
                 {1747, 0.1, 0.4, 0.3},
                 {2203, 0.07, 0.35, 0.3},
                 {2861, 0.04, 0.3, 0.3}})
        .finish(0.5);
}

/// It follows the click of the stone that captures: two stones lifted, and a flourish.
Clip captured_pair() {
    return Tape(0.85)
        .clink(0.07, 0.6, 3300)
        .clink(0.14, 0.7, 2750)
        .pluck(0.14, {.pitch = 74, .force = 0.7, .ring = 0.5})
        .pluck(0.24, {.pitch = 79, .force = 0.8, .bend = 2, .bend_after = 0.12, .ring = 0.5})
        .finish(0.4);
}

Clip drum_beat() {
    return Tape(0.35)
        .strike(0, 1, {{118, 1, 0.07, 0.002}, {188, 0.7, 0.05}, {252, 0.6, 0.04}, {341, 0.4, 0.03}})
        .knock(0, 0.45, 880)
        .rush(0, 0.02, 3, 700)
        .finish(0.5);
}

Clip laugh() {
    return Tape(1.9)
        .growl({0.00, 0.36, 88, 132, 0.1, 1, 0.8})
        .growl({0.41, 0.18, 146, 122, 1, 1})
        .growl({0.63, 0.18, 136, 112, 1, 1})
        .growl({0.85, 0.18, 124, 102, 1, 0.9})
        .growl({1.07, 0.18, 112, 92, 0.9, 0.9, 0.9})
        .growl({1.30, 0.58, 104, 66, 1, 0.6, 0.9})
        .finish(0.5);
}

Clip groan() {
    return Tape(1.9)
        .growl({0, 0.45, 92, 124, 0.2, 0.7, 0.7})
        .growl({0.25, 1.6, 122, 48, 0.85, 0})
        .finish(0.5);
}

Clip fanfare(const std::string& name, double peak) {
    const Score score = parse_score(data::file("fanfares/" + name + ".koto"));
    return Tape(length_of(score)).perform(score).finish(peak);
}

}  // namespace

Clip render_effect(Effect effect) {
    switch (effect) {
    case Effect::Stone1:
        return stone_on_wood(2600, 470).finish(0.5);
    case Effect::Stone2:
        return stone_on_wood(3250, 590).finish(0.46);
    case Effect::Stone3:  // This one rocks before it settles.
        return stone_on_wood(2150, 390).clink(0.045, 0.4, 2200).clink(0.072, 0.2, 2250).finish(0.5);
    case Effect::Sweep:
        return swept_stones();
    case Effect::Gong:
        return gong();
    case Effect::Capture:
        return captured_pair();
    case Effect::Illegal:
        return Tape(0.32).knock(0, 1, 233).knock(0.11, 1, 165).finish(0.45);
    case Effect::Edge:
        return Tape(0.14).knock(0, 0.3, 880).strike(0, 1, {{587.3, 1, 0.025, 0.002}}).finish(0.32);
    case Effect::Box:
        return Tape(0.6).chime(0, 0.8, 79).chime(0.075, 1, 86).finish(0.3);
    case Effect::Chant:
        return drum_beat();
    case Effect::Laugh:
        return laugh();
    case Effect::Groan:
        return groan();
    case Effect::FanfareWin:
        return fanfare("win", 0.5);
    case Effect::FanfareLoss:
        return fanfare("loss", 0.4);
    case Effect::FanfareDraw:
        return fanfare("draw", 0.4);
    case Effect::FanfareTrophy:
        return fanfare("trophy", 0.5);
    case Effect::FanfareBest:
        return fanfare("best", 0.5);
    }
    return {};
}

}  // namespace teahouse::audio
