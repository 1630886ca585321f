//! Where results go: stdout, report files and annotations.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::ValueEnum;

use super::{FAILED, HELD, Status};
use hookrig_exec::disk::{exists, is_link};
use hookrig_exec::save::{make_directory_for, write_atomically};
use hookrig_runner::report::{Format, Report, github, terminal};

#[derive(Clone, Debug, clap::Args)]
#[group(id = "output")]
pub struct OutputArgs {
    /// What to print on stdout
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Also write a report: any format of --format. May repeat
    #[arg(long = "report", value_name = "FORMAT=PATH", value_parser = report_file)]
    pub reports: Vec<(Format, PathBuf)>,
}

fn report_file(text: &str) -> Result<(Format, PathBuf), String> {
    let (format, path) = text
        .split_once('=')
        .filter(|(_, path)| !path.is_empty())
        .ok_or("it takes the form FORMAT=PATH")?;
    let format = Format::from_str(format, true).map_err(|_| {
        let known = Format::value_variants()
            .iter()
            .filter_map(ValueEnum::to_possible_value);
        format!(
            "FORMAT is one of: {}",
            Vec::from_iter(known.map(|value| value.get_name().to_owned())).join(", ")
        )
    })?;
    Ok((format, path.into()))
}

pub fn write(text: &str) -> anyhow::Result<()> {
    let mut stdout = std::io::stdout().lock();
    stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .context("cannot write to stdout")
}

/// Text for people, in colour where the terminal and NO_COLOR allow.
pub fn say(text: &str) -> anyhow::Result<()> {
    let coloured = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let text = Format::Text.defuse(text);
    write(&if coloured {
        text
    } else {
        terminal::plain(&text)
    })
}

pub fn ensure_absent(file: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(
        !exists(file) && !is_link(file),
        "{} exists already, and is never overwritten. Name another file",
        hookrig_exec::disk::shown(file)
    );
    Ok(())
}

/// Writes a new file, whose text depends on the absolute directory that it is in.
pub fn create(file: &Path, text: impl FnOnce(&Path) -> String) -> anyhow::Result<()> {
    let directory =
        make_directory_for(file).with_context(|| format!("cannot write {}", file.display()))?;
    ensure_absent(file)?;
    save(file, &text(&directory))
}

impl OutputArgs {
    /// Whether anything but the terminal's text is wanted.
    pub fn wants_detail(&self) -> bool {
        self.format != Format::Text || !self.reports.is_empty()
    }

    /// Writes every report, even if one of them fails, and prints what follows the cases.
    pub fn finish(&self, report: &Report) -> anyhow::Result<Status> {
        self.finish_with(report, &terminal::ending(report))
    }

    pub fn finish_with(&self, report: &Report, text: &str) -> anyhow::Result<Status> {
        let saved: Vec<_> = self
            .reports
            .iter()
            .map(|(format, path)| save(path, &report.render(*format)?))
            .collect();
        if self.format == Format::Text {
            say(text)?;
            if std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
                write(&github::annotations(report))?;
            }
        } else if self.format == Format::Json {
            // That of a large suite is too big to hold as one string.
            let mut stdout = DefusedJson(std::io::BufWriter::new(std::io::stdout().lock()));
            let written = serde_json::to_writer(&mut stdout, report).map_err(std::io::Error::from);
            written
                .and_then(|()| writeln!(stdout))
                .and_then(|()| stdout.flush())
                .context("cannot write to stdout")?;
        } else {
            write(&self.format.defuse(&report.render(self.format)?))?;
        }
        saved.into_iter().collect::<anyhow::Result<()>>()?;
        Ok(if report.holds() { HELD } else { FAILED })
    }
}

/// A writer that defuses JSON on its way out. serde_json writes a string in pieces that end only at its escapes,
/// so neither a character nor a log command is ever split.
struct DefusedJson<W>(W);

impl<W: Write> Write for DefusedJson<W> {
    fn write(&mut self, piece: &[u8]) -> std::io::Result<usize> {
        let defused = Format::Json.defuse(&String::from_utf8_lossy(piece));
        self.0.write_all(defused.as_bytes()).map(|()| piece.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.0.flush()
    }
}

fn save(path: &Path, text: &str) -> anyhow::Result<()> {
    let made = make_directory_for(path);
    made.and_then(|_| write_atomically(path, text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}
