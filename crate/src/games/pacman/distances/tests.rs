use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;

use super::{Distances, KEPT_BYTES, Mood};
use crate::games::pacman::features::{Feature, FeatureMeter};
use crate::games::pacman::{Actor, Cell, Direction, GhostScript, Maze, MoveOrder, Pacman, lay};
use crate::limits::MAZE_SIDE;
use crate::search::GameState;
use crate::testing::seeded;

/// In half cells.
type GridPoint = (i32, i32);

pub fn start(text: &str) -> Pacman {
    let layout = lay::read(text).unwrap().0;
    let script = GhostScript::new(vec![Default::default(); layout.starts.len() - 1]);
    Pacman::new(Maze::new(layout, MoveOrder::COURSE, true), script)
}

/// From open to cut in pieces and from bare to full, with no wall around, and up to three ghosts.
pub fn any_roomy_maze() -> impl Strategy<Value = String> {
    let rolls = prop::collection::vec(0..100, 18 * 18);
    let starts = prop::collection::vec(any::<prop::sample::Index>(), 1..5);
    let food = prop::sample::select(&[1, 3, 40]);
    (1..=18usize, 1..=18usize, 0..45, food, 0..12, rolls, starts).prop_map(
        |(width, height, walls, food, capsules, rolls, starts)| {
            let symbol = |&roll: &i32| match roll - walls {
                ..0 => '%',
                rest if rest < food => '.',
                rest if rest < food + capsules => 'o',
                _ => ' ',
            };
            let mut cells: Vec<char> = rolls[..width * height].iter().map(symbol).collect();
            starts.iter().for_each(|start| *start.get_mut(&mut cells) = 'G');
            *starts[0].get_mut(&mut cells) = 'P';
            lay::write(&cells.chunks(width).map(String::from_iter).collect::<Vec<_>>())
        },
    )
}

/// Looks at each position of a random walk through the game's tree, which goes back up as well as down.
pub fn wander(game: &mut Pacman, choices: &[u8], mut look: impl FnMut(&Pacman)) {
    let mut undos = Vec::new();
    for &choice in choices {
        look(game);
        if game.is_over() || choice < 40 {
            undos.pop().into_iter().for_each(|undo| game.unmake(undo));
        } else {
            undos.push(game.make(game.move_at(u32::from(choice) % game.moves().len() as u32)));
        }
    }
}

fn point(game: &Pacman, actor: &Actor) -> GridPoint {
    ((actor.half_cell % game.maze().stride) as i32, (actor.half_cell / game.maze().stride) as i32)
}

/// The distance from Pacman to every whole and half cell that he can reach.
fn breadth_first(game: &Pacman) -> HashMap<GridPoint, f64> {
    let is_open = |(x, y): GridPoint| {
        let open = |x: i32, y: i32| game.maze().layout.cell(x.div_euclid(2), y.div_euclid(2)) != Cell::Wall;
        (x % 2 == 0 || y % 2 == 0) && open(x, y) && open(x + 1, y + 1)
    };
    let mut distances = HashMap::new();
    let mut queue = VecDeque::from([(point(game, &game.actors()[0]), 0.0)]);
    while let Some(((x, y), distance)) = queue.pop_front() {
        if is_open((x, y)) && !distances.contains_key(&(x, y)) {
            distances.insert((x, y), distance);
            queue.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|next| (next, distance + 0.5)));
        }
    }
    distances
}

fn naive_distances(game: &Pacman) -> Vec<(Feature, f64)> {
    use Feature::*;
    let maze = game.maze();
    let items = |item| -> Vec<GridPoint> {
        let cells = (0..maze.layout.height).flat_map(|y| (0..maze.layout.width).map(move |x| (x, y)));
        cells
            .filter(|&(x, y)| game.cell(maze.half_cell(x, y)) == item)
            .map(|(x, y)| (2 * x as i32, 2 * y as i32))
            .collect()
    };
    let ghosts = |counts: fn(u8) -> bool| -> Vec<GridPoint> {
        game.actors()[1..].iter().filter(|ghost| counts(ghost.scared)).map(|ghost| point(game, ghost)).collect()
    };
    let targets = [
        (FoodDistance, FoodManhattan, items(Cell::Food)),
        (CapsuleDistance, CapsuleManhattan, items(Cell::Capsule)),
        (GhostDistance, GhostManhattan, ghosts(|scared| scared == 0)),
        (ScaredDistance, ScaredManhattan, ghosts(|scared| scared > 0)),
        (AnyGhostDistance, AnyGhostManhattan, ghosts(|_| true)),
    ];
    let pacman = point(game, &game.actors()[0]);
    let walks = breadth_first(game);
    let measured = targets.into_iter().flat_map(|(on_foot, by_axes, points)| {
        let walked = points.iter().filter_map(|point| walks.get(point).copied());
        let flown = points.iter().map(|(x, y)| f64::from((x - pacman.0).abs() + (y - pacman.1).abs()) / 2.0);
        [(on_foot, walked.fold(f64::INFINITY, f64::min)), (by_axes, flown.fold(f64::INFINITY, f64::min))]
    });
    measured.collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_distance_is_that_of_a_plain_search(maze in any_roomy_maze(), choices: [u8; 150]) {
        let mut meters = [FeatureMeter::default(), FeatureMeter::default()];
        meters[1].ghosts_keep_still = true;
        wander(&mut start(&maze), &choices, |game| {
            for (feature, expected) in naive_distances(game) {
                for meter in &mut meters {
                    assert_eq!(meter.measure(feature, game), expected, "{feature:?} with {:?}", game.actors());
                }
            }
        });
    }
}

/// The largest maze, with a ghost in the top left corner and Pacman in the bottom left.
fn largest(is_wall: impl Fn(usize, usize) -> bool) -> Pacman {
    let symbol = |x, y| match (x, y) {
        (0, 0) => 'P',
        (0, y) if y == MAZE_SIDE - 1 => 'G',
        _ if is_wall(x, y) => '%',
        _ => '.',
    };
    let row = |y| (0..MAZE_SIDE).map(|x| symbol(x, y)).collect();
    start(&lay::write(&(0..MAZE_SIDE).rev().map(row).collect::<Vec<_>>()))
}

#[test]
fn floods_are_forgotten_when_they_outgrow_their_room() {
    let last = MAZE_SIDE - 1;
    let game = largest(|x, y| y == last - 1 && x < last);
    let mut distances = Distances::default();
    let mut times_forgotten = 0;
    for x in (0..MAZE_SIDE).chain(0..8) {
        let before = distances.floods.len();
        let halves = distances.nearest_piece(game.maze(), game.maze().half_cell(x, 0), &game.actors()[1..], Mood::Any);
        assert_eq!(halves as usize, 2 * (3 * last - x));
        assert!(distances.bytes < KEPT_BYTES + (1 << 20));
        times_forgotten += usize::from(distances.floods.len() < before);
    }
    assert!(times_forgotten > 0);
}

#[test]
fn far_food_is_found_as_the_near_is_eaten_and_put_back() {
    let hall = format!("%.{0}.{0}.P.{0}{0}.%\n", " ".repeat(9));
    let mut game = start(&hall);
    let mut meter = FeatureMeter::default();
    let mut check = |game: &mut Pacman| {
        for x in 1..hall.len() - 2 {
            game.with_pacman_at(game.maze().half_cell(x, 0), |game| {
                for (feature, expected) in naive_distances(game) {
                    assert_eq!(meter.measure(feature, game), expected, "{feature:?} at {x}");
                }
            });
        }
    };
    let mut undos = Vec::new();
    for direction in [Direction::East].into_iter().chain([Direction::West; 12]) {
        undos.push(game.make(direction));
    }
    while let Some(undo) = undos.pop() {
        check(&mut game);
        game.unmake(undo);
    }
}

#[test]
fn the_longest_walks_are_counted_in_full() {
    let gap = |y| if y % 4 == 1 { MAZE_SIDE - 1 } else { 0 };
    let game = largest(|x, y| y % 2 == 1 && x != gap(y));
    let expected = breadth_first(&game)[&point(&game, &game.actors()[1])];
    assert!(expected > 32_000.0);
    assert_eq!(FeatureMeter::default().measure(Feature::GhostDistance, &game), expected);
}

#[test]
fn every_spot_of_the_largest_maze_has_its_coordinates() {
    let game = largest(|_, _| false);
    let maze = game.maze();
    for half_cell in 0..maze.half_cells() as u32 {
        assert_eq!(maze.halves(half_cell), ((half_cell % maze.stride) as i32, (half_cell / maze.stride) as i32));
    }
}
