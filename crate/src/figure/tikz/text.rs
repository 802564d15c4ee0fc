//! Any text in LaTeX: for pdflatex where its standard fonts will do, and otherwise for xelatex.

/// Each symbol, followed by how TeX's maths writes it.
const MATHS: &str = r"α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu
    ν\nu ξ\xi π\pi ρ\rho σ\sigma τ\tau υ\upsilon φ\varphi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi
    Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega ≤\leq ≥\geq ≠\neq ≈\approx ∞\infty −- ±\pm ×\times ·\cdot …\ldots ∅\emptyset
    ←\leftarrow ↑\uparrow →\rightarrow ↓\downarrow ′' ₀_0 ₁_1 ₂_2 ₃_3 ₄_4 ₅_5 ₆_6 ₇_7 ₈_8 ₉_9 ⁿ^n
    √\surd ∈\in ∪\cup ⌈\lceil ⌉\rceil ⌊\lfloor ⌋\rfloor ●\bullet";

const T1_FONTS: &str = r"\usepackage[T1]{fontenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
";
const CHINESE_FONTS: &str = r"\usepackage{ctex} % compile with xelatex
";
const SYSTEM_FONT: &str = r"\usepackage{fontspec} % compile with xelatex; if a letter is missing, name a font that has it
\IfFontExistsTF{DejaVu Sans}{\setsansfont{DejaVu Sans}}{\IfFontExistsTF{Arial}{\setsansfont{Arial}}{}}
";

/// The fonts that have a symbol.
#[derive(PartialEq)]
enum Fonts {
    Default,
    T1,
    Chinese,
    System,
}

fn fonts_for(symbol: char) -> Fonts {
    match symbol {
        _ if "«»‚„ÐðÞþĄąĐđĘęĮįŊŋŲų".contains(symbol) => Fonts::T1,
        _ if "ĦħĸĿŀŉŦŧſ".contains(symbol) => Fonts::System,
        ..='ž' | 'Ǎ'..='ǔ' | 'Ș'..='ț' | '–' | '—' | '‘' | '’' | '“' | '”' | '†' | '•' | '€' => {
            Fonts::Default
        }
        '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FE30}'..='\u{FE4F}' | '\u{FF00}'..='\u{FFEF}' => {
            Fonts::Chinese
        }
        '\u{20000}'..='\u{3FFFF}' => Fonts::Chinese,
        _ => Fonts::System,
    }
}

/// The lines of the preamble that a document needs, once its text is escaped.
pub fn packages_for(body: &str) -> String {
    let needs = |fonts| body.chars().any(|symbol| fonts_for(symbol) == fonts);
    let (chinese, system) = (needs(Fonts::Chinese), needs(Fonts::System));
    let t1 = needs(Fonts::T1) && !chinese && !system;
    let packages = [(t1, T1_FONTS), (chinese, CHINESE_FONTS), (system, SYSTEM_FONT)];
    packages.into_iter().filter_map(|(needed, lines)| needed.then_some(lines)).collect()
}

pub fn in_maths(symbol: char) -> Option<&'static str> {
    if symbol.is_ascii() { None } else { MATHS.split_whitespace().find_map(|pair| pair.strip_prefix(symbol)) }
}

pub fn escaped(text: &str) -> String {
    // Maths has only some of the letters of a Greek word, which should be in one font.
    let needs_system_font = text.chars().any(|symbol| fonts_for(symbol) == Fonts::System && in_maths(symbol).is_none());
    let escape = |symbol: char| match symbol {
        '&' | '%' | '$' | '#' => format!("\\{symbol}"),
        // The roman font has other glyphs in these slots; the typewriter font has all of ASCII.
        '\\' | '{' | '}' | '_' | '^' | '~' | '"' | '<' | '>' | '|' => format!("\\texttt{{\\char{}}}", symbol as u32),
        // These would join their neighbours in ligatures.
        '-' | '`' | '\'' => format!("{{}}{symbol}{{}}"),
        _ if symbol.is_control() => " ".into(),
        _ if symbol.is_alphabetic() && needs_system_font => symbol.into(),
        _ => in_maths(symbol).map_or(symbol.into(), |command| format!("${{{command}}}$")),
    };
    text.chars().map(escape).collect()
}
