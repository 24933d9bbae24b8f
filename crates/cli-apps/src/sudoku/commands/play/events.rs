//! Turns the terminal's events into the screen's input.
//!
//! Two things reach us as if they were typed, and must not be played as moves: the rest of an escape
//! sequence that a slow line has cut after its first byte, and the terminal's answer about its
//! background.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use game_screen::{Input, Key};

use super::terminal;

/// How long the next byte of a sequence may take. Esc on its own acts this much later.
const SEQUENCE_WAIT: Duration = Duration::from_millis(80);

/// The same, within an answer, which nobody could have typed.
const ANSWER_WAIT: Duration = Duration::from_secs(1);

/// A signal does not wake a wait for keys, so the wait is cut into pieces.
const SIGNAL_CHECK: Duration = Duration::from_millis(200);

/// On macOS, a poll of no time never finds anything.
const SHORTEST_POLL: Duration = Duration::from_millis(1);

/// The terminal's events.
#[derive(Default)]
pub struct Events {
    put_back: VecDeque<Event>,
}

impl Events {
    /// The next input. `None` means that the time is up, or that something else calls for a frame.
    pub fn next(&mut self, patience: Duration) -> io::Result<Option<Input>> {
        Ok(match self.event(patience)? {
            Some(Event::Key(key)) => return self.key(key),
            Some(Event::Paste(text)) => Some(Input::Paste(text)),
            Some(Event::Mouse(mouse)) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Input::Click(mouse.column, mouse.row))
                }
                MouseEventKind::Down(MouseButton::Right) => {
                    Some(Input::RightClick(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => Some(Input::Key(Key::WheelUp)),
                MouseEventKind::ScrollDown => Some(Input::Key(Key::WheelDown)),
                _ => None,
            },
            _ => None,
        })
    }

    fn event(&mut self, patience: Duration) -> io::Result<Option<Event>> {
        let deadline = Instant::now() + patience;
        while self.put_back.is_empty() && !terminal::is_signalled() {
            let left = deadline.saturating_duration_since(Instant::now());
            if event::poll(left.clamp(SHORTEST_POLL, SIGNAL_CHECK))? {
                self.put_back.extend(Some(event::read()?).filter(|it| !it.is_key_release()));
            } else if left <= SIGNAL_CHECK {
                break;
            }
        }
        Ok(self.put_back.pop_front())
    }

    /// The next event, if it is a character that is `wanted`.
    fn character(&mut self, wait: Duration, wanted: fn(char) -> bool) -> io::Result<Option<char>> {
        match self.event(wait)? {
            Some(Event::Key(KeyEvent { code: KeyCode::Char(it), .. })) if wanted(it) => {
                Ok(Some(it))
            }
            other => {
                other.into_iter().for_each(|event| self.put_back.push_front(event));
                Ok(None)
            }
        }
    }

    fn key(&mut self, event: KeyEvent) -> io::Result<Option<Input>> {
        let modifiers = event.modifiers - KeyModifiers::SHIFT;
        let key = match event.code {
            // No bracket is a key of the game, so it opens a sequence however late it comes.
            KeyCode::Char(']') if modifiers != KeyModifiers::CONTROL => return self.answer(),
            KeyCode::Char('[') => self.rest_of_sequence()?,
            KeyCode::Esc => match self.character(SEQUENCE_WAIT, |it| "[O]".contains(it))? {
                Some(']') => return self.answer(),
                Some(_) => self.rest_of_sequence()?,
                None => Some(Key::Esc),
            },
            // Esc with a key hard on its heels looks like that key with Alt.
            code if modifiers == KeyModifiers::ALT => {
                self.put_back.push_front(Event::Key(code.into()));
                Some(Key::Esc)
            }
            KeyCode::Char(letter) if modifiers == KeyModifiers::CONTROL => Some(Key::Ctrl(letter)),
            KeyCode::Char(character) => Some(Key::Char(character)),
            KeyCode::Up => Some(Key::Up),
            KeyCode::Down => Some(Key::Down),
            KeyCode::Left => Some(Key::Left),
            KeyCode::Right => Some(Key::Right),
            KeyCode::Tab => Some(Key::Tab),
            KeyCode::BackTab => Some(Key::BackTab),
            KeyCode::Enter => Some(Key::Enter),
            KeyCode::Backspace | KeyCode::Delete => Some(Key::Erase),
            KeyCode::PageUp => Some(Key::PageUp),
            KeyCode::PageDown => Some(Key::PageDown),
            _ => None,
        };
        Ok(key.map(Input::Key))
    }

    /// Swallows what follows `ESC [`, up to its final letter.
    fn rest_of_sequence(&mut self) -> io::Result<Option<Key>> {
        while self.character(SEQUENCE_WAIT, |it| ('0'..='?').contains(&it))?.is_some() {}
        Ok(match self.character(SEQUENCE_WAIT, |it| ('@'..='~').contains(&it))? {
            Some('A') => Some(Key::Up),
            Some('B') => Some(Key::Down),
            Some('C') => Some(Key::Right),
            Some('D') => Some(Key::Left),
            _ => None,
        })
    }

    /// Reads what follows `ESC ]`: `11;rgb:1e1e/1e1e/2e2e`, then `ESC \` or Ctrl-G.
    fn answer(&mut self) -> io::Result<Option<Input>> {
        let (mut text, mut wait) = (String::new(), SEQUENCE_WAIT);
        let belongs = |it: char| it.is_ascii_hexdigit() || ";:/rg".contains(it);
        while let Some(character) = self.character(wait, belongs)? {
            // Ctrl-G arrives as a `g`, like the one in `rgb`.
            if character == 'g' && text.contains(':') {
                break;
            }
            text.push(character);
            wait = ANSWER_WAIT;
        }
        if self.character(Duration::ZERO, |it| it == '\\')?.is_none() {
            self.put_back.retain(|event| *event != Event::Key(KeyCode::Esc.into()));
        }
        Ok(is_light(&text).map(|light| Input::Background { light }))
    }
}

fn is_light(answer: &str) -> Option<bool> {
    let (_, channels) = answer.strip_prefix("11;")?.split_once(':')?;
    let mut brightness = 0.0;
    for (channel, weight) in channels.split('/').zip([0.299, 0.587, 0.114]) {
        let leading = channel.chars().next()?.to_digit(16)?;
        brightness += weight * f64::from(leading) / 15.0;
    }
    Some(brightness > 0.5)
}
