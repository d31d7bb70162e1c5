#include "ai/stones/stones_engine.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include "ai/stones/deepening.h"
#include "ai/stones/expected_line.h"
#include "ai/stones/full_search.h"
#include "ai/stones/instinct.h"
#include "ai/stones/nnue/network.h"
#include "src/base/executor.h"

namespace teahouse::ai::stones {
namespace {

/// Ample for a level that has a node limit of its own.
constexpr std::size_t small_memory_bytes = std::size_t{1} << 19;
/// Enough to form an opinion, where the move itself is not in doubt.
constexpr std::uint64_t nodes_for_only_move = 2000;

void limit_nodes(Limits& limits, std::uint64_t nodes) {
    limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
}

NetworkSize size_of(const nnue::Network* large) {
    return large != nullptr ? NetworkSize::Large : NetworkSize::Small;
}

bool has_only_one_move(const Board& board) {
    if (board.rules().reverse) {
        return (board.legal_cells() - board.cells(board.to_move(), Threat::Five)).count() <= 1;
    }
    const Choices choices = choices_of(board);
    return choices.complete && choices.cells.count() == 1;
}

/// What is left of `limits` once `spent` has gone.
Limits rest_of(Limits limits, const Budget& spent) {
    if (limits.time) {
        *limits.time -= spent.elapsed();
    }
    if (limits.nodes) {
        *limits.nodes -= std::min(*limits.nodes, spent.nodes());
    }
    return limits;
}

Limits half_of(Limits limits) {
    if (limits.time) {
        *limits.time /= 2;
    }
    if (limits.nodes) {
        *limits.nodes /= 2;
    }
    return limits;
}

/// What is left of a level's style under a depth limit.
Style within_depth(Style style, const rules::StonesPosition& position, std::optional<int> depth) {
    if (depth) {
        style.depth = std::min(style.depth, std::max(*depth, 1));
        style.solves_endings =
            style.solves_endings && *depth >= position.move_count() - position.stone_count();
    }
    return style;
}

/// A pass that only puts off a loss is not worth an opponent's or a manager's surprise.
Verdict without_idle_pass(Verdict verdict, const Board& board) {
    if (verdict.move == pass_cell && verdict.score <= -lowest_proven_win) {
        verdict.move = choices_of(board).cells.first();
    }
    return verdict;
}

/// The work on one move.
class Deliberation {
public:
    Deliberation(const Tables& tables, const nnue::Network* network,
                 const rules::StonesPosition& position, Memory& memory, const Style& style,
                 const Budget& clock)
        : position_(position),
          board_(tables, position),
          network_(network),
          memory_(memory),
          style_(style),
          clock_(clock) {}

    const Board& board() const { return board_; }

    Verdict decide(const Limits& limits) {
        std::optional<Verdict> verdict;
        const auto deciding_by = [&verdict](auto search) {
            return [&verdict, search](Board& board, const SearchContext& context) {
                verdict = search(board, context);
            };
        };
        if (board_.rules().reverse) {
            Budget budget(limits);
            search_with(deciding_by(search_reverse_game), board_, budget);
            return *verdict;
        }
        if (style_.depth == 0) {
            base::Random random(limits.seed ^ board_.key());
            return play_by_instinct(board_, style_.temperature, random);
        }
        Budget for_ending(half_of(limits));
        if (style_.solves_endings) {
            search_with(deciding_by(solve_ending), board_, for_ending);
        }
        if (!verdict) {
            // The prover's table is for one thread.
            const auto help = [](Board& board, SearchContext context) {
                context.style.seeks_proof = false;
                deepen(board, context);
            };
            on_all_threads(rest_of(limits, for_ending), help, deciding_by(deepen));
        }
        return *verdict;
    }

    Analysis analyse(int lines, const Limits& limits, const AnalysisListener& listener) {
        const auto rank = board_.rules().reverse ? rank_reverse_game : deepen_ranking;
        Ranking ranking(board_, lines);
        const auto ranking_by = [&ranking](auto search) {
            return [&ranking, search](Board& board, const SearchContext& context) {
                search(board, context, ranking);
            };
        };
        // The first depth is exempt from the limits, so that there are always lines.
        Budget unlimited({});
        Style glance = style_;
        glance.depth = 1;
        rank(board_, {.memory = memory_, .budget = unlimited, .style = glance, .network = network_},
             ranking);
        listener(analysis_of(ranking));
        ranking.report_to(
            [&](const Budget& running) { listener(analysis_of(ranking, running.nodes())); });

        Budget for_ending(half_of(limits));
        if (style_.solves_endings && !board_.rules().reverse) {
            search_with(ranking_by(solve_ranking), board_, for_ending);
        }
        const auto help = [&](Board& board, const SearchContext& context) {
            Ranking own(board, lines);
            rank(board, context, own);
        };
        on_all_threads(rest_of(limits, for_ending), help, ranking_by(rank));
        return analysis_of(ranking);
    }

    /// `running_nodes` are those of a search that has not ended yet.
    Report report_of(const Verdict& verdict, std::uint64_t running_nodes = 0) const {
        return {.move = move_of(verdict.move),
                .outcome = verdict.proven_draw ? Outcome::Draw : outcome_of(verdict.score),
                .opinion = opinion_of(verdict.score),
                .depth = verdict.depth,
                .nodes = nodes_ + running_nodes,
                .time = clock_.elapsed(),
                .line = expected_line(board_.tables(), position_, memory_.findings, verdict)};
    }

private:
    Analysis analysis_of(const Ranking& ranking, std::uint64_t running_nodes = 0) const {
        Analysis analysis{.nodes = nodes_ + running_nodes, .time = clock_.elapsed()};
        for (const Verdict& verdict : ranking.verdicts()) {
            Report report = report_of(verdict);
            const int plies = immediate_win - std::abs(verdict.score);
            analysis.lines.push_back({.move = report.move,
                                      .outcome = report.outcome,
                                      .opinion = report.opinion,
                                      .moves_to_win = is_proven(verdict.score)
                                                          ? std::optional((plies + 1) / 2)
                                                          : std::nullopt,
                                      .depth = report.depth,
                                      .line = std::move(report.line)});
        }
        return analysis;
    }

    /// `search` takes a board and a SearchContext.
    template <typename Method>
    void search_with(Method search, Board& board, Budget& budget) {
        const Limits& limits = budget.limits();
        const auto tell = [&](const Verdict& verdict) {
            if (limits.progress) {
                limits.progress(report_of(verdict, budget.nodes()));
            }
        };
        search(board, SearchContext{memory_, budget, style_, limits.seed, tell, network_});
        nodes_ += budget.nodes();
    }

    /// Lazy SMP: the helpers search the same position, and help only through the table.
    template <typename Help, typename Lead>
    void on_all_threads(Limits limits, Help help, Lead lead) {
        const int threads = style_.nodes || !base::has_threads ? 1 : std::max(limits.threads, 1);
        if (limits.nodes) {
            *limits.nodes /= threads;
        }
        std::vector<std::jthread> helpers;
        for (int helper = 1; helper < threads; ++helper) {
            helpers.emplace_back([this, own = limits, helper, help](std::stop_token stop) mutable {
                own.stop = std::move(stop);
                own.seed += helper;
                own.progress = nullptr;
                Board board(board_.tables(), position_);
                Budget budget(own);
                search_with(help, board, budget);
            });
        }
        Budget budget(limits);
        search_with(lead, board_, budget);
        for (std::jthread& helper : helpers) {
            helper.request_stop();
        }
    }

    const rules::StonesPosition& position_;
    Board board_;
    const nnue::Network* network_;
    Memory& memory_;
    Style style_;
    const Budget& clock_;
    std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace

StonesEngine::StonesEngine() = default;
StonesEngine::StonesEngine(const Weights& weights) : weights_(std::make_unique<Weights>(weights)) {}
StonesEngine::StonesEngine(const nnue::Weights& weights)
    : large_weights_(std::make_unique<nnue::Weights>(weights)) {}
StonesEngine::~StonesEngine() = default;

Report StonesEngine::best(const rules::StonesPosition& position, std::optional<Level> level,
                          const Limits& limits) {
    return think(position, level ? style_of(*level) : Style{}, level.has_value(), limits);
}

Report StonesEngine::best_in_style(const rules::StonesPosition& position, const Style& style,
                                   const Limits& limits) {
    return think(position, style, true, limits);
}

Report StonesEngine::think(const rules::StonesPosition& position, const Style& full_style,
                           bool is_playing, const Limits& limits) {
    const Budget clock(limits);
    const Style style = within_depth(full_style, position, limits.depth);
    const Tables& tables = tables_for(position.rules());
    const nnue::Network* const network = network_for(style);
    // A weak level starts from nothing each time, or it would profit from a hint's search.
    std::optional<Memory> small_memory;
    Memory& memory = style.nodes
                         ? small_memory.emplace(std::min(small_memory_bytes, limits.hash_bytes),
                                                style.blur, size_of(network))
                         : memory_of(limits.hash_bytes, style);
    Deliberation deliberation(tables, network, position, memory, style, clock);

    Limits allowed = rest_of(limits, clock);
    if (style.nodes) {
        limit_nodes(allowed, *style.nodes);
    }
    const Board& board = deliberation.board();
    if (is_playing ? has_only_one_move(board) : board.legal_cells().count() == 1) {
        limit_nodes(allowed, nodes_for_only_move);
    }
    return deliberation.report_of(without_idle_pass(deliberation.decide(allowed), board));
}

Report StonesEngine::solve(const rules::StonesPosition& position, const Limits& limits) {
    return think(position, {.seeks_proof = true}, false, limits);
}

Analysis StonesEngine::analyse(const rules::StonesPosition& position, int lines,
                               const Limits& limits, const AnalysisListener& listener) {
    const Budget clock(limits);
    const Style style = within_depth({}, position, limits.depth);
    const Tables& tables = tables_for(position.rules());
    Deliberation deliberation(tables, network_for(style), position,
                              memory_of(limits.hash_bytes, style), style, clock);
    return deliberation.analyse(lines, rest_of(limits, clock), listener);
}

const Tables& StonesEngine::tables_for(const rules::StonesRules& rules) {
    if (rules.reverse && rules.captures) {
        throw base::InputError("the computer does not play reverse games with captures");
    }
    if (rules.needs_open_end && (rules.fouls || !rules.exact_row)) {
        throw base::InputError("the computer plays Caro only with exactly five, and no fouls");
    }
    if (!tables_ || tables_->rules != rules) {
        tables_ = std::make_unique<Tables>(rules, weights_ ? *weights_ : built_in_weights(rules));
        memory_.reset();
        weakened_memory_.reset();
        large_network_ =
            large_weights_ ? std::make_unique<nnue::Network>(*large_weights_, rules) : nullptr;
    }
    return *tables_;
}

const nnue::Network* StonesEngine::network_for(const Style& style) {
    if (style.network == NetworkSize::Small || weights_ || !nnue::knows(tables_->rules)) {
        return nullptr;
    }
    return large_network_ ? large_network_.get() : &nnue::Network::built_in(tables_->rules);
}

Memory& StonesEngine::memory_of(std::size_t bytes, const Style& style) {
    const NetworkSize size = size_of(network_for(style));
    std::unique_ptr<Memory>& memory = style.blur == Style{}.blur ? memory_ : weakened_memory_;
    if (!memory || memory->bytes != bytes || memory->blur != style.blur ||
        memory->network != size) {
        memory.reset();  // First, so that the old and the new are never held at once.
        memory = std::make_unique<Memory>(bytes, style.blur, size);
    }
    memory->findings.grow_older();
    return *memory;
}

}  // namespace teahouse::ai::stones
