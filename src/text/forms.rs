//! The lines and words that are known by their form alone, as regular expressions.

/// Defines functions that give the length of a pattern's longest match at the start of a text.
macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $pattern:tt;)*) => {$(
        $(#[$doc])*
        pub(super) fn $name(text: &[u8]) -> Option<usize> {
            #[derive(logos::Logos)]
            #[logos(utf8 = false)]
            #[logos(subpattern rule = r"[-=+|: \u{2500}-\u{257f}]")]
            #[logos(subpattern open = r#"(new )?([[:word:].:!<>&]|\[,?\] ?)*[\[{(][ \t]*("[[:word:]]+": *)?"#)]
            #[logos(subpattern cell = r"([^\x00- ,;\[\](){}[A-Za-z--XxOo]]|[0-9][0-9.eE+]+|(?i-u:true|false)|np\.[[:word:]]+)")]
            enum Token {
                #[regex($pattern, allow_greedy = true)]
                Match,
            }
            let mut lexer = logos::Lexer::<Token>::new(text);
            lexer.next()?.ok().map(|Token::Match| lexer.span().end)
        }
    )*};
}

patterns! {
    /// The edge of a block of code, or a line across the page. In a chat, a row often follows the mark.
    fence = r#"((```+|~~~+)[ {]*([XxOo]*[A-Za-z&&[^XxOo]][^`]*)?|===+|([[:word:] ]+= *)?("""|''')|\[/?code\]|</?pre>)$"#;
    /// The edge of a matrix in LaTeX, and one of its rows.
    latex_edge = r"(\$\$|\\\[|\\\]|[$\\\[]*([A-Za-z_0-9]+ *= *)?(\\left[(\[])?\\(begin|end)\{[a-zV]*(matrix|array)\}[^&0-9]*)$";
    latex_row = r"[0-9]( *& *[0-9])+ *(\\\\)?$";
    /// A table's level line, which cannot be a row of dashes.
    border = r"(?&rule)*([\u{2500}-\u{257f}&&[^│┃║]]|\+ ?[-=]|[-=] ?\+|:-|-:|-- *\| *-|== *\||\| *==)(?&rule)*$";
    /// A level line, or else a white row.
    dashes = r"(---+|\|( *-+ *\|)+|-+( *\| *-+)+)$";
    /// One sign, repeated.
    ornament = r"(###+|\.\.\.+|\*\*\*+|---+|___+|\+\+\++|///+)$";
    /// The line by which a spreadsheet names its separator.
    separator = r#""?(?i-u:sep)=[,;|\t" ]*$"#;
    /// `N` or `H W`, perhaps as cells of a spreadsheet.
    size = r#"[ "]*[0-9]+([ "\u{a0}]*[ ,;\t\u{a0}][ "\u{a0}]*[0-9]+)?[ \t,;"\u{a0}]*$"#;
    /// `5x3`
    crossed_size = r#"[ "]*[1-9][0-9]*[ \u{a0}]*[xX×][ \u{a0}]*[1-9][0-9]*[ \t,;"]*$"#;
    /// `010 110`
    two_rows = r"(0[01]{2,}[ ,;\t]+[01]{3,}|[01]{3,}[ ,;\t]+0[01]{2,})$";
    /// Digits that nobody would write as a size.
    no_size = r#""?(0[0-9]+|[0-9]{7,})[ \t,;"]*$"#;
    /// A number such as `3.1`, `No.1` or a date, which is no row of any game.
    numbering = r"([01]+[-.:][-.:01]*[2-9][-.:)0-9]*|[01]*[2-9][0-9]*[-.:)][-.:)0-9]*|[A-Z][a-z]+\.[0-9]+)$";
    /// A program's word for a cell: `True`, `false`, `1.` or `0.00e+00`.
    value = r"([0-9](\.0*)?[eE]\+00|[0-9]\.0*|(np\.)?(?i-u:true|false)_?)$";
    /// `[x] [ ] [x]`
    tick_boxes = r"\[.\]( ?\[.\])+$";
    /// A row's label, with what stands before it.
    label = r#"[ \t|│┃║"]*(\[[0-9]+,\]|[0-9A-Za-z]+"?|\*\*[0-9A-Za-z]+\*\*) *:?"#;
    /// What a program puts before an array: `int b[2][3] = `, `board: `, or the `- ` of YAML.
    declaration = r"[ \t]*([A-Za-z_$'&][^=({]*=|[A-Za-z][[:word:] \[\]]*:|- ) *";
    /// A string in a list of YAML, whose dash is no white cell: `- "#.."`.
    item = r#"[ \t]*- +("[^"]+"|'[^']+')[ \t,]*$"#;
    /// A list that stays open, or one with lists in it.
    list = r"[^\[]*\[([^\]]*$|.*\[)";
    /// The start of an array: a bracket before a string or the line's end, two cells in square brackets or
    /// in a list of lists, or three in any. A pair in round brackets is more often a place.
    array = r#"[ \t]*((?&open)+($|["']|//|(?&cell)([ \t,;]+(?&cell)){2})|((?&open)+(?&open)|[\[{][ \t]*)(?&cell)[ \t,;]+(?&cell)[ \t,;\])}]|[\[{][\[{])"#;
    /// The start of a list of lists, whatever stands before it.
    nested = r"[\[{(] *[\[{(] *((?&cell)[ \t,;]+(?&cell)|[0-9][\]}]|'.'|\x22.\x22)";
}

/// The digit that a [`value`] stands for.
pub(super) fn digit_for(word: &[u8]) -> Option<u8> {
    value(word)?;
    let is_true = || word.iter().any(|letter| letter | 32 == b't');
    Some(if word[0].is_ascii_digit() { word[0] } else { b'0' + u8::from(is_true()) })
}

/// In a text, this stands in front of a title that could be taken for something else.
pub(crate) const TITLE_MARK: &str = "Title: ";

/// Whether a line says that it is only words, whatever they are.
pub(crate) fn is_marked(line: &[u8]) -> bool {
    line.starts_with(TITLE_MARK.as_bytes())
}

/// Where an array starts in a line.
pub(super) fn array_start(text: &[u8]) -> Option<usize> {
    let text = Some(&text[..text.len().min(256)]).filter(|text| !is_marked(text))?;
    let named = declaration(text).into_iter().chain([0]).find(|&at| array(&text[at..]).is_some());
    let is_comment = matches!(text.trim_ascii_start(), [b'#' | b'%', ..] | [b'/', b'/', ..]);
    let text = if is_comment { &[] } else { text };
    named.or_else(|| {
        memchr::memchr3_iter(b'[', b'{', b'(', text).find(|&at| nested(&text[at..]).is_some())
    })
}
