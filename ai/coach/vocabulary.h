#pragma once

#include "rules/game.h"

/// The coach talks about nothing but games, so it takes their terms as its own.
namespace teahouse::ai::coach {

using rules::DotsGrid;
using rules::DotsPosition;
using rules::Game;
using rules::GameKind;
using rules::Move;
using rules::PerPlayer;
using rules::Player;
using rules::Point;
using rules::Position;
using rules::StonesPosition;
using rules::StonesRules;

}  // namespace teahouse::ai::coach
