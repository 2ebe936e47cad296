//! Messages between two processes, over a stream on which other code may also print.
//!
//! Invariant: a message begins with a byte that no UTF-8 text holds, so nothing printed can pass for one.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

const MARK: u8 = 0xff;

/// A message, and the pixels that go with it, which are too many to encode one by one.
#[derive(Debug, PartialEq)]
pub struct Parcel<T> {
    pub message: T,
    pub pixels: Vec<u8>,
}

/// Writes a message. Where other threads print, `out` must be locked.
pub fn send(out: &mut impl Write, message: &impl Serialize, pixels: &[u8]) -> io::Result<()> {
    let message = postcard::to_vec(message).map_err(io::Error::other)?;
    out.write_all(&[MARK])?;
    for part in [&message, pixels] {
        out.write_all(&(part.len() as u64).to_le_bytes())?;
        out.write_all(part)?;
    }
    out.flush()
}

/// Reads the next message, and hands `printed` the text that came before it. The end of the stream is an error.
pub fn receive<T: DeserializeOwned>(from: &mut impl BufRead, printed: impl FnMut(&str)) -> io::Result<Parcel<T>> {
    let mut text = Vec::new();
    from.read_until(MARK, &mut text)?;
    String::from_utf8_lossy(text.trim_suffix(&[MARK])).lines().for_each(printed);
    let message = postcard::from_bytes(&read_part(from)?).map_err(io::Error::other)?;
    Ok(Parcel { message, pixels: read_part(from)? })
}

fn read_part(from: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 8];
    from.read_exact(&mut length)?;
    let (length, mut part) = (u64::from_le_bytes(length), Vec::new());
    part.try_reserve_exact(length as usize).map_err(io::Error::other)?;
    let is_whole = from.take(length).read_to_end(&mut part)? as u64 == length;
    if is_whole { Ok(part) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printing_does_not_disturb_messages() {
        let mut stream = Vec::from("ÿ, a line\nand half of one");
        send(&mut stream, &"first", &[MARK, b'\n']).unwrap();
        send(&mut stream, &"second", &[]).unwrap();
        stream.extend(b"last words");

        let (mut stream, mut printed) = (&stream[..], Vec::new());
        let mut next = || receive::<String>(&mut stream, |line| printed.push(line.to_owned())).ok();
        assert_eq!(next(), Some(Parcel { message: "first".into(), pixels: vec![MARK, b'\n'] }));
        assert_eq!(next(), Some(Parcel { message: "second".into(), pixels: vec![] }));
        assert_eq!(next(), None);
        assert_eq!(printed, ["ÿ, a line", "and half of one", "last words"]);
    }
}
