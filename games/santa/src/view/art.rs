//! Every model and picture. None depends on the run, so they are built once, on first use.

use std::sync::LazyLock;

use super::costume::Costume;
use super::houses::Buildings;
use super::props::Props;
use super::street::Street;
use super::town::Town;

pub static COSTUME: LazyLock<Costume> = LazyLock::new(Costume::new);
pub static BUILDINGS: LazyLock<Buildings> = LazyLock::new(Buildings::new);
pub static PROPS: LazyLock<Props> = LazyLock::new(Props::new);
pub static TOWN: LazyLock<Town> = LazyLock::new(Town::new);
pub static STREET: LazyLock<Street> = LazyLock::new(Street::new);
