//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::{panic, process};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use game_screen::Screen;
use ratatui::backend::CrosstermBackend;

/// Asks for the background colour. The answer, if one comes, arrives among the keys.
const ASK_BACKGROUND: &str = "\x1b]11;?\x1b\\";

/// Turns off reports of mere mouse movement, each of which would cost a frame.
const CLICKS_ONLY: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1000h";

/// The exit status of a Rust program that panics.
const PANICKED: i32 = 101;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The signal that has asked us to end, or 0.
static SIGNAL: AtomicI32 = AtomicI32::new(0);

/// The terminal in raw mode, on its alternate screen.
pub struct Terminal(ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl Terminal {
    pub fn take(ask_background: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Had a worker panicked, the main thread would draw on over the report.
            process::exit(PANICKED);
        }));
        #[cfg(unix)]
        watch_signals()?;

        // One write a frame keeps it from tearing.
        let out = BufWriter::with_capacity(1 << 16, io::stdout());
        let taken = Self(ratatui::Terminal::new(CrosstermBackend::new(out))?);
        IS_TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        let mut out = io::stdout();
        execute!(out, EnterAlternateScreen, EnableMouseCapture, cursor::Hide)?;
        // The old Windows console has no bracketed paste, and does without.
        let _ = execute!(out, EnableBracketedPaste);
        if cfg!(unix) {
            write!(out, "{CLICKS_ONLY}{}", if ask_background { ASK_BACKGROUND } else { "" })?;
        }
        execute!(out, terminal::Clear(terminal::ClearType::All))?;
        Ok(taken)
    }

    pub fn draw(&mut self, screen: &mut Screen) -> io::Result<()> {
        self.0.draw(|frame| screen.draw(frame.buffer_mut())).map(drop)
    }

    /// Gives the terminal back. If a signal ended the game, the process then dies of it, as the
    /// sender expects.
    pub fn release(self) {
        drop(self);
        #[cfg(unix)]
        if is_signalled() {
            let _ = signal_hook::low_level::emulate_default_handler(SIGNAL.load(Ordering::SeqCst));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Otherwise ratatui tries too, and panics if it cannot even report that the terminal is gone.
        let _ = self.0.show_cursor();
        restore();
    }
}

/// Whether keys can be read: from stdin, or from the terminal itself when stdin is a pipe.
pub fn has_keyboard() -> bool {
    io::stdin().is_terminal() || cfg!(windows) || std::fs::File::open("/dev/tty").is_ok()
}

pub fn is_signalled() -> bool {
    SIGNAL.load(Ordering::SeqCst) != 0
}

/// Each step is tried whatever became of the others: there is nowhere to report a failure.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    /// Time for the main thread to save the clock and end. Reading from a terminal that has hung up
    /// may never return, so it cannot be relied on.
    const GRACE: Duration = Duration::from_secs(2);

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            SIGNAL.store(signal, Ordering::SeqCst);
            thread::sleep(GRACE);
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself in a pseudo-terminal, where this variable tells it to panic.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back_before_it_is_reported() {
        const INSIDE: &str = "SUDOKU_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = Terminal::take(false).unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread_gives_the_terminal_back", "--nocapture"]);
        command.env(INSIDE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert_eq!(child.wait().unwrap().exit_code(), 101);

        let mut emulator = vt100::Parser::default();
        emulator.process(&output);
        let screen = emulator.screen();
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(pty.master.get_termios(), modes);
    }
}
