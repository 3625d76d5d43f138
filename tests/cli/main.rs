//! The program as users run it, with a module for each feature.

mod folder;
mod generate;
mod input;
mod reference;
mod site;
mod solve;
mod support;
