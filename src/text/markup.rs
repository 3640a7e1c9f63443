//! The little markup that messages use: `**bold**`, `` `code` ``, `-# small print` and
//! backslash escapes. It is a subset of Discord's.

/// Text from a user or a file, made safe to put in a message: it can't format, link or mention.
pub fn escape(text: &str) -> String {
    let mut safe = String::new();
    let mut previous = ' ';
    for (place, character) in visible(text).chars().enumerate() {
        let opens_a_block = place == 0 && matches!(character, '-' | '+');
        let joins_a_link = matches!((previous, character), (':', '/'));
        if opens_a_block || joins_a_link || "\\*_~`|<>[]#@:".contains(character) {
            safe.push('\\');
        }
        safe.push(character);
        previous = character;
    }
    safe
}

/// One line, without the characters that steer a terminal or turn the text around them.
pub fn visible(text: &str) -> String {
    let turns_text = |c: &char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars().filter(|c| !turns_text(c)).map(|c| if breaks_line(c) { ' ' } else { c }).collect()
}

/// A message without its markup. Bold parts stand between `bold.0` and `bold.1`.
pub fn render(message: &str, bold: (&str, &str)) -> String {
    let mut plain = String::new();
    let mut is_bold = false;
    for line in message.split_inclusive('\n') {
        let mut characters = line.strip_prefix("-# ").unwrap_or(line).chars().peekable();
        while let Some(character) = characters.next() {
            match character {
                '\\' => plain.extend(characters.next()),
                '*' if characters.next_if_eq(&'*').is_some() => {
                    is_bold = !is_bold;
                    plain.push_str(if is_bold { bold.0 } else { bold.1 });
                }
                '`' => {}
                _ => plain.push(character),
            }
        }
    }
    plain
}

pub fn plain(message: &str) -> String {
    render(message, ("", ""))
}

/// At most `limit` UTF-16 units, which is the strictest way that anyone counts characters.
pub fn shorten(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |character: &char| {
        used += character.len_utf16();
        used <= limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Parts of at most `limit`, broken between lines where possible and else between words.
pub fn split(text: &str, limit: usize) -> Vec<String> {
    let mut parts = vec![String::new()];
    let mut add = |piece: &str| match parts.last_mut() {
        Some(part) if length(part) + length(piece) <= limit => part.push_str(piece),
        _ => parts.push(piece.to_owned()),
    };
    for line in text.split_inclusive('\n') {
        if length(line) <= limit {
            add(line);
        } else {
            line.split_inclusive(' ').for_each(|word| add(&shorten(word, limit)));
        }
    }
    parts.iter().map(|part| part.trim().to_owned()).filter(|part| !part.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_reads_as_it_was_typed() {
        for name in ["**boss**", "@everyone", "<@1>", "a\\b", "[x](https://e.example)", "-# hi"] {
            assert_eq!(plain(&escape(name)), name);
        }
    }

    #[test]
    fn escaped_text_holds_no_mention_link_or_line_break() {
        let escaped = escape("<@1> https://e.example\n# big\u{1b}[2J");
        for harmful in ["<@", "://", "\n", "\u{1b}"] {
            assert!(!escaped.contains(harmful), "{escaped}");
        }
    }

    #[test]
    fn long_text_is_split_between_lines_and_nothing_is_lost() {
        let text = (0..300).map(|n| format!("line {n}")).collect::<Vec<_>>().join("\n");
        let parts = split(&text, 200);
        assert!(parts.iter().all(|part| length(part) <= 200));
        assert_eq!(parts.join("\n"), text);
    }

    #[test]
    fn shortening_counts_wide_characters_twice() {
        assert_eq!(shorten("😀😀😀", 5), "😀😀…");
        assert_eq!(shorten("short", 5), "short");
    }
}
