//! Shell completions and the man page, from the definitions that parse the arguments.

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use crate::Outcome;
use crate::arguments::value;
use crate::destination::Destination;
use crate::exit::Exit;

pub fn commands() -> [Command; 2] {
    [
        Command::new("completions").about("Print a shell's completion script").defer(|command| {
            command
                .arg(
                    Arg::new("SHELL")
                        .required(true)
                        .value_parser(value_parser!(Shell))
                        .help("Which shell"),
                )
                .after_help("Example:\n  source <(twotone completions bash)")
        }),
        Command::new("man")
            .about("Print the man page")
            .after_help("Example:\n  twotone man | man -l -"),
    ]
}

pub fn completions(command: Command, arguments: &ArgMatches) -> Outcome {
    let shell: Shell = value(arguments, "SHELL").expect("the argument is required");
    let mut command = command.bin_name("twotone");
    command.build();
    // Some generators panic when a write fails, so they write to memory.
    let mut script = Vec::new();
    shell.generate(&command, &mut script);
    Destination::write_once(None, |out| out.write_all(&script)).map(|()| Exit::Decided)
}

/// One page: the command, then each subcommand under its own name.
pub fn man(command: Command) -> Outcome {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let written = Destination::write_once(None, |out| {
        let page = Man::new(command.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        for subcommand in command.get_subcommands() {
            writeln!(out, ".SH \"TWOTONE {}\"", subcommand.get_name().to_uppercase())?;
            let (page, mut sections) = (Man::new(subcommand.clone()), Vec::new());
            page.render_synopsis_section(&mut sections)?;
            page.render_description_section(&mut sections)?;
            page.render_options_section(&mut sections)?;
            let examples = subcommand.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples = examples.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
            let sections = String::from_utf8_lossy(&sections).replace(".SH ", ".SS ");
            writeln!(out, "{sections}.PP\n.nf\n{examples}\n.fi")?;
        }
        page.render_version_section(out)
    });
    written.map(|()| Exit::Decided)
}
