use proptest::prelude::*;
use serde_json::json;

use super::opening::opening;
use super::review::{Explanation, Review, TurningPoint};
use super::saved::{Mode, Panel, Scene};
use super::sides::{Ending, UserSide};
use super::{Game, tournament};
use crate::games::pacman::{Incident, IncidentKind, Outcome, mazes};
use crate::play::Forced;
use crate::testing::*;

/// The position after `moves`, with the other `fields` of a scene.
fn scene(source: &str, moves: &str, mut fields: serde_json::Value) -> Scene {
    fields["version"] = 2.into();
    fields["source"] = source.into();
    fields["moves"] = moves.into();
    fields["ply"] = moves.split_whitespace().count().into();
    Scene::read(&fields.to_string()).unwrap()
}

fn against(user: &str, strength: &str) -> serde_json::Value {
    json!({"play": {"user": user, "strength": strength}})
}

fn wins(game: &Game, games: u64) -> usize {
    tournament::play(game, 0..games).unwrap().iter().filter(|game| game.outcome == Outcome::Win).count()
}

fn opened(maze: &str, json: &str, last: &str) -> crate::Options {
    opening(mazes::named(maze).unwrap(), options(json), last).unwrap().options
}

#[test]
fn a_maze_opens_with_settings_under_which_pacman_wins() {
    for maze in ["dither", "horizon", "garden", "plaza", "arcade"] {
        let won = wins(&Game::lenient(maze, opened(maze, "{}", TEXTBOOK)).unwrap(), 5);
        assert!(won >= 4, "{maze}: {won}");
    }
}

#[test]
fn a_maze_keeps_the_settings_that_the_user_chose() {
    let from_arcade = serde_json::to_string(&opened("arcade", "{}", "fork")).unwrap();
    assert_eq!(opened("plaza", &from_arcade, "arcade"), opened("plaza", "{}", "fork"));
    assert_eq!(opened("plaza", r#"{"depth": 1}"#, "garden"), options(r#"{"depth": 1, "eval": "better"}"#));
    for chosen in [r#"{"eval": "score"}"#, r#"{"agent": "reflex"}"#, r#"{"agent": "mcts"}"#] {
        assert_eq!(opened("plaza", chosen, "garden"), options(chosen));
    }
}

#[test]
fn searching_ghosts_are_the_most_dangerous() {
    let won = ["random", "directional", "minimax"]
        .map(|ghost| wins(&game("plaza", &format!(r#"{{"eval": "better", "ghost": "{ghost}"}}"#)), 12));
    assert!(won[0] > won[1] && won[1] > won[2], "{won:?}");
}

#[test]
fn a_replayed_game_of_searching_ghosts_goes_on_as_it_did() {
    let mut game = game("garden", r#"{"eval": "better", "ghost": "minimax", "maxRounds": 20}"#);
    let whole = tournament::play(&game, 0..1).unwrap().remove(0).moves;
    game.play(&whole.split(' ').take(9).collect::<Vec<_>>().join(" ")).unwrap();
    assert_eq!(game.analyse("", |_| true).unwrap().moves, whole);
}

#[test]
fn an_analysis_follows_the_record_and_has_each_decisions_value() {
    let start = game("fork", "{}");
    let analysis = start.analyse("Stop", |made| made < 2).unwrap();
    let moves: Vec<&str> = analysis.moves.split(' ').collect();
    let second = scene("fork", &moves[..2].join(" "), json!({})).game().unwrap();
    let values: Vec<_> = analysis.evaluations.iter().map(|evaluation| evaluation.value).collect();
    assert_eq!(values, [start, second].map(|game| Some(game.decide().unwrap().value)));
    assert_eq!(moves[0], "Stop");
}

#[test]
fn the_computer_takes_the_quickest_win_and_the_slowest_loss() {
    // Cell 3 also wins, but later.
    let won = "tictactoe XO./OX./...";
    assert_eq!(game(won, "{}").decide().unwrap().action.unwrap(), "3");
    // O has lost, but need not lose at once.
    let lost = "tictactoe XO./.X./...";
    assert_eq!(game(lost, "{}").decide().unwrap().action.unwrap(), "3");
    for strength in ["easy", "medium", "hard", "custom"] {
        assert_eq!(scene(won, "", against("min", strength)).advice().unwrap().action, "9", "{strength}");
    }
    for strength in ["medium", "hard", "custom"] {
        assert_eq!(scene(lost, "", against("max", strength)).advice().unwrap().action, "9", "{strength}");
    }
}

#[test]
fn every_search_can_play_either_side() {
    for agent in ["minimax", "alphabeta", "expectimax", "mcts"] {
        for (moves, user) in [("", "min"), ("5", "max")] {
            let fields = json!({"play": {"user": user, "strength": "custom"}, "options": {"agent": agent}});
            let scene = scene("tictactoe", moves, fields);
            assert!(scene.game().unwrap().play.legal().contains(&scene.advice().unwrap().action));
        }
    }
}

/// Plays a game for two to its end. `user` picks among the legal moves.
fn played_out(source: &str, side: &str, strength: &str, mut user: impl FnMut(&Scene) -> String) -> Scene {
    let mut now = scene(source, "", against(side, strength));
    loop {
        let standing = now.game().unwrap().standing(now.play.user);
        if standing.ending.is_some() {
            return now;
        }
        let name = if standing.is_users_turn { user(&now) } else { now.advice().unwrap().action };
        now = Scene { moves: format!("{} {name}", now.moves), ply: now.ply + 1, ..now };
    }
}

#[test]
fn hints_beat_a_weak_computer_and_draw_with_a_perfect_one() {
    let hinted = |source, strength| played_out(source, "max", strength, |now| now.advice().unwrap().action);
    let ending = |source, strength| hinted(source, strength).game().unwrap().ending();
    assert_eq!(ending("tictactoe", "hard"), Some(Ending::Draw));
    assert_eq!(ending("nim 3 4 5", "hard"), Some(Ending::MaxWins));
    assert_eq!(ending("connect4", "easy"), Some(Ending::MaxWins));
    assert_eq!(hinted("tictactoe", "hard").review(), Ok(Review { is_faultless: true, ..Review::default() }));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_move_that_went_wrong_is_the_one_that_minimax_finds(
        source in prop::sample::select(&["tictactoe", "nim 2 3 4", "nim 1 2 3", "nim 3 4 misere"]),
        picks in prop::collection::vec(0..9usize, 9),
    ) {
        let end = played_out(source, "max", "hard", |now| {
            let legal = now.game().unwrap().play.legal();
            legal[picks[now.ply as usize] % legal.len()].clone()
        });
        let value_at = |ply| Scene { ply, ..end.clone() }.game().unwrap().decide().unwrap().value;
        match end.review().unwrap().point {
            Some(TurningPoint::Blunder { ply, instead, kept, .. }) => {
                let mut better = Scene { ply, ..end.clone() }.game().unwrap();
                better.play(&instead).unwrap();
                prop_assert_eq!(better.decide().unwrap().value, if kept == Forced::Win { 1.0 } else { 0.0 });
                prop_assert_eq!(value_at(ply + 1), -1.0);
                let shown = end.game_under(end.review().unwrap().search.unwrap(), ply).unwrap().decide().unwrap();
                prop_assert_ne!(shown.action.as_deref(), end.moves.split_whitespace().nth(ply as usize));
            }
            Some(TurningPoint::AlreadyLost { ply, .. }) => prop_assert_eq!((ply, value_at(0)), (0, -1.0)),
            found => prop_assert!(found.is_none() && value_at(end.ply) >= 0.0),
        }
    }
}

#[test]
fn a_drawn_game_shows_the_win_that_was_missed() {
    let found = scene("tictactoe", "1 4 2 5 6 3 7 8 9", against("max", "easy")).review().unwrap().point;
    let missed = TurningPoint::MissedWin { decision: 4, ply: 4, played: "6".into(), instead: "3".into(), within: 1 };
    assert_eq!(found, Some(missed));
}

const DEAD_END: &str = "%%%%%%%%\n%G  P  %\n% %% %%%\n%.   %%%\n%%%%%%%%";

#[test]
fn the_last_way_out_is_the_last_decision_with_a_sure_escape() {
    // Pacman leaves the loop for the dead end with his first move, and could still turn back with his second.
    let lost = scene(DEAD_END, "East East Stop East Stop East Stop East", json!({}));
    assert_eq!(lost.game().unwrap().ending(), Some(Ending::MinWins));
    let (played, instead) = ("Stop".into(), "West".into());
    let way_out = TurningPoint::WayOut { decision: 1, ply: 2, played, instead, safe_for: 11, caught_in: Some(4) };
    let Review { point, search, .. } = lost.review().unwrap();
    assert_eq!(point, Some(way_out));
    assert_eq!(search.as_ref().unwrap().depth, Some(4));
    assert_eq!(lost.game_under(search.unwrap(), 2).unwrap().decide().unwrap().action.unwrap(), "West");
}

#[test]
fn a_pacman_who_never_had_a_way_out_is_not_blamed() {
    let lost = scene("%%%%%%\n%.G P%\n%%%%%%", "Stop East Stop East", json!({}));
    assert_eq!(lost.review().unwrap().point, Some(TurningPoint::AlreadyLost { decision: 0, ply: 0 }));
}

#[test]
fn a_ghost_is_told_of_the_catch_that_it_missed() {
    let won =
        scene("%%%%%%%\n%. P G%\n%%%%% %\n%%%%%%%", "East South West North West West West", against("min", "easy"));
    let found = won.review().unwrap().point;
    let missed =
        TurningPoint::MissedWin { decision: 0, ply: 1, played: "South".into(), instead: "West".into(), within: 1 };
    assert_eq!(found, Some(missed));
}

#[test]
fn dithering_is_marked_and_explained_by_the_depth_that_finds_food() {
    let stuck = scene("%%%%%%%%\n%P    .%\n%%%%%%%%", &"Stop ".repeat(12), json!({}));
    let highlights = stuck.game().unwrap().record(&stuck.moves).unwrap().highlights();
    assert_eq!(highlights.scores, Vec::from_iter((-12..=0).rev()));
    assert_eq!(highlights.incidents, [Incident { kind: IncidentKind::Dithers, from: 0, until: 12 }]);
    let missed = Explanation::MissedMeal { decision: 0, instead: "East".into(), rounds: 5 };
    assert_eq!(stuck.explanation(highlights.incidents[0]), Ok(Some(missed)));
}

#[test]
fn a_long_walk_to_food_is_not_dithering() {
    let walk = game("%%%%%%%%%%%%%%%\n%P           .%\n%%%%%%%%%%%%%%%", "{}").record(&"East ".repeat(12)).unwrap();
    assert_eq!(walk.highlights().incidents, []);
}

#[test]
fn an_eaten_ghost_is_marked_with_the_move_from_which_it_was_doomed() {
    let fed = scene("%%%%%%%\n%.Po G%\n%%%%%%%", "East West East", json!({}));
    let incidents = fed.game().unwrap().record(&fed.moves).unwrap().highlights().incidents;
    assert_eq!(incidents, [Incident { kind: IncidentKind::EatsGhost, from: 1, until: 2 }]);
    assert_eq!(fed.explanation(incidents[0]), Ok(Some(Explanation::GhostDoomed { decision: 0 })));
}

#[test]
fn a_game_ends_at_its_round_limit() {
    let game = scene("%%%%%\n%P .%\n%%%%%", "Stop Stop", json!({"options": {"maxRounds": 2}})).game().unwrap();
    assert_eq!(game.ending(), Some(Ending::RoundLimit));
    assert!(!game.standing(UserSide::Max).can_be_reviewed);
}

#[test]
fn a_review_that_cannot_search_every_line_clears_nobody() {
    let fields = json!({"play": {"user": "min"}, "options": {"maxRounds": 1}});
    let stopped = scene("%%%%%%%%%%%%%%%%%%%%\n%.P               G%\n%%%%%%%%%%%%%%%%%%%%", "Stop West", fields);
    assert!(stopped.game().unwrap().standing(UserSide::Min).can_be_reviewed);
    assert_eq!(stopped.review(), Ok(Review::default()));
}

#[test]
fn a_game_offers_only_the_sides_that_it_has() {
    use UserSide::*;
    assert_eq!(game("nim 1 2", "{}").sides(), [Neither, Max, Min, Both]);
    assert_eq!(game("fork", "{}").sides(), [Neither, Max, Min]);
    assert_eq!(game("fork", r#"{"ghosts": 0}"#).sides(), [Neither, Max]);
    assert_eq!(game(TEXTBOOK, "{}").sides(), [Neither]);
}

#[test]
fn each_panel_of_the_lab_opens_where_it_now_lives() {
    let challenge = json!({"challenge": {"from": 0, "until": 4, "promised": "18"}});
    for (panel, lab, expected) in [
        (json!(null), json!({}), (Mode::Explore, Some(Panel::Formula), UserSide::Neither)),
        (json!("formula"), json!({}), (Mode::Explore, Some(Panel::Formula), UserSide::Neither)),
        (json!("settings"), json!({}), (Mode::Explore, Some(Panel::Formula), UserSide::Neither)),
        (json!("editor"), json!({}), (Mode::Explore, Some(Panel::Editor), UserSide::Neither)),
        (json!("tournament"), json!({}), (Mode::Play, Some(Panel::Tournament), UserSide::Neither)),
        (json!("controls"), json!({"challenge": null}), (Mode::Play, None, UserSide::Max)),
        (json!("controls"), challenge, (Mode::Play, None, UserSide::Min)),
    ] {
        let scene = scene("fork", "", json!({"mode": "lab", "panel": panel, "lab": lab}));
        assert_eq!((scene.mode, scene.panel, scene.play.user), expected, "{panel}");
    }
}
