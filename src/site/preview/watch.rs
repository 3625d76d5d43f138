//! Notices a change to any file that a site is made from. Looking a few times a second works on every disk, and with
//! every way in which editors save.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use crate::site::{SiteSpec, routes};
use crate::typeset::Typeface;

const PAUSE: Duration = Duration::from_millis(200);

pub struct Watch {
    paths: Vec<PathBuf>,
    out: PathBuf,
    had_out: bool,
    seen: Vec<Stamp>,
}

#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

impl Watch {
    /// A file that is not there yet is watched too.
    pub fn new(settings: &Path, spec: &SiteSpec) -> Self {
        let (puzzles, mut paths) = (&spec.puzzles, vec![settings.to_owned()]);
        paths.extend(spec.own_paths().into_iter().map(|(_, path)| path));
        paths.extend([&spec.words, &spec.pictures].into_iter().flatten().cloned());
        paths.extend([&spec.font, &spec.bold_font].into_iter().flatten().map(|font| Typeface::file_of(font)));
        let sections = puzzles.section.iter().filter_map(|section| section.input.as_ref());
        paths.extend(sections.chain([&puzzles.input, &puzzles.exclude]).flatten().cloned());
        paths.extend(puzzles.pattern_files());
        let mut watch = Self { paths, out: spec.out.clone(), had_out: spec.out.exists(), seen: Vec::new() };
        watch.seen = watch.look();
        watch
    }

    /// Until something has changed, and then stayed as it is for a moment, or until the built site has been removed.
    /// `was_built` is whether the last build worked.
    pub fn wait(&mut self, was_built: bool) {
        let (index, mut has_changed) = (self.out.join(routes::index(1)), false);
        loop {
            std::thread::sleep(PAUSE);
            let now = self.look();
            // A build fails if it meets a folder that is half removed, so the end of that starts another.
            let is_removed = was_built && !index.exists() || self.had_out && !self.out.exists();
            if now == self.seen && (has_changed || is_removed) {
                return;
            }
            has_changed |= now != self.seen;
            self.seen = now;
        }
    }

    fn look(&self) -> Vec<Stamp> {
        // The site may lie inside a folder of input, and its own changes must not start a build.
        let is_passed_over = |entry: &walkdir::DirEntry| {
            entry.file_type().is_dir()
                && (entry.file_name() == ".git" || same_file::is_same_file(entry.path(), &self.out).unwrap_or(false))
        };
        let walk = |path| {
            WalkDir::new(path)
                .follow_links(true)
                .sort_by_file_name()
                .into_iter()
                .filter_entry(|entry| !is_passed_over(entry))
        };
        let stamp = |entry: Result<walkdir::DirEntry, walkdir::Error>| {
            let entry = entry.ok()?;
            let about = entry.metadata().ok().filter(|about| about.is_file());
            let (length, modified) = about.map_or((0, None), |about| (about.len(), about.modified().ok()));
            Some(Stamp { path: entry.into_path(), length, modified })
        };
        self.paths.iter().flat_map(walk).filter_map(stamp).collect()
    }
}
