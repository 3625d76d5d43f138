//! The program as users run it, with a module for each feature.

mod book;
mod covers;
mod engine;
mod folder;
mod fonts;
mod generate;
mod input;
mod kinds;
mod layout;
mod lessons;
mod library;
mod parts;
mod pdf;
mod pictures;
mod printers;
mod promises;
mod reference;
mod sections;
mod settings;
mod site;
mod solve;
mod support;
mod wording;
mod words;
mod workbooks;
mod worksheets;
