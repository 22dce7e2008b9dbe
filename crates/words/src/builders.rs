//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]

permille_config::builder! { struct BagBuilder "Which tiles a game has." {
    counts "counts" [name] (i64) "How many there are of each letter. A key may be several letters; `?` is the blank.";
    values "values" [name] (i64) "What each letter is worth, with keys of the same form. A blank is worth 0.";
} }

permille_config::builder! { start BagBuilder for crate::tiles::Bag }

permille_config::builder! { build BagBuilder() -> crate::tiles::Bag = |config| crate::tiles::Bag::new(&config) }

permille_config::builder! { union WordSource "Which word list a config means." {
    english() = "english" "The built-in English list.";
    english_clues() = "englishClues" "The small built-in English list with clues.";
    chinese_clues() = "chineseClues" "The small built-in Chinese list with clues.";
    file(value: &str) = { "file": value } "A file with a word a line, each with an optional frequency and clue.";
    list(value: &[&str]) = { "list": value } "The lines of such a file.";
} {
} }

permille_config::builder! { enum TileOpponentBot "Keys of a config." {
    Greedy "greedy" "`greedy` in a file.";
    Random "random" "`random` in a file.";
    Naive "naive" "`naive` in a file.";
} }

permille_config::builder! { struct TileOpponentBuilder "The computer player." {
    bot "bot" (TileOpponentBot) "How it plays.";
    vocabulary "vocabulary" (i64) "For `greedy`: it knows only this many of the commonest words.";
    mistake_permille "mistakePermille" (impl permille_config::NumberOrText) "Its chance, at each turn, of a random move.";
    words "words" (&[&str]) "For `naive`: its words, in the order tried.";
} }

permille_config::builder! { struct TileGameBuilder "The tile game." {
    words "words" (WordSource) "The word list.";
    bag "bag" (BagBuilder) "The tiles: the classic hundred unless set.";
    board "board" (&[&str]) "Rows of `.`, `d` and `t` (double and triple letter), `D` and `T` (double and triple word).";
    rack_size "rackSize" (i64) "The tiles on a rack.";
    bingo_bonus "bingoBonus" (i64) "The points for playing a whole rack.";
    bag_each "bagEach" (bool) "Gives each player a bag of their own.";
    opponent_starts "opponentStarts" (bool) "Lets the opponent move first.";
    opponent "opponent" (TileOpponentBuilder) "Who takes the second seat.";
} }

permille_config::builder! { start TileGameBuilder for crate::tiles::TileGame }

permille_config::builder! { build TileGameBuilder(list: &crate::WordList) -> crate::tiles::TileGame = |config| crate::tiles::TileGame::new(config, list) }

permille_config::builder! { struct HangmanBuilder "A game of hangman." {
    words "words" (WordSource) "The word list.";
    length "length" (i64) "The letters in the secret word.";
    vocabulary "vocabulary" (i64) "The secret is one of this many commonest words of the list.";
    misses "misses" (i64) "The miss on which the game is lost.";
} }

permille_config::builder! { start HangmanBuilder for crate::hangman::Hangman }

permille_config::builder! { build HangmanBuilder(list: &crate::WordList) -> crate::hangman::Hangman = |config| crate::hangman::Hangman::new(config, list) }

permille_config::builder! { struct WordGuessBuilder "A word to guess." {
    answer "answer" (&str) "The word, which must be in the list.";
    guesses "guesses" (i64) "The tries allowed.";
    words "words" (WordSource) "The word list. Those of the answer's length may be guessed.";
} }

permille_config::builder! { start WordGuessBuilder for crate::guess::WordGuess }

permille_config::builder! { build WordGuessBuilder(list: &crate::WordList) -> crate::guess::WordGuess = |config| crate::guess::WordGuess::new(config, list) }

permille_config::builder! { struct GuesserBuilder "How a [`Guesser`] plays." {
    vocabulary "vocabulary" (i64) "It thinks first of this many commonest words of the answer's length, and of others only when none of those fits.";
    liking "liking" (impl permille_config::NumberOrText) "A word's chance goes with its frequency to this power, from 0 to 2. At 0, the default, all that fit are alike.";
    openers "openers" (&[&str]) "It opens with one of these.";
    lapse_permille "lapsePermille" (impl permille_config::NumberOrText) "Its chance, at each guess, of heeding only the last guess's marks.";
} }

permille_config::builder! { start GuesserBuilder for crate::guess::GuesserConfig }

permille_config::builder! { build GuesserBuilder() -> crate::guess::GuesserConfig = |config| Ok(config) }

permille_config::builder! { enum CrosswordDifficulty "How many words a layout picks from a bank, and how rare a session's first words are." {
    VeryEasy "veryEasy" "4 of the bank's first 1,000; a session starts at a surprisal of 1.32.";
    Easy "easy" "6 of its first 3,000; 6.40.";
    Normal "normal" "10 of its first 10,000; 11.49. It may be written `medium`.";
    Hard "hard" "16 of its first 40,000; 16.57.";
    VeryHard "veryHard" "20 of its first 100,000; 21.66.";
} }

permille_config::builder! { struct CrosswordLayoutBuilder "How a puzzle is laid out." {
    width "width" (i64) "The grid's columns: as many as the words need unless set, or 15 with a `difficulty`.";
    height "height" (i64) "Its rows, likewise.";
    difficulty "difficulty" (CrosswordDifficulty) "Makes the list a bank, and picks some of its words.";
    effort "effort" (crate::crossword::Effort) "How long to search.";
} }

permille_config::builder! { start CrosswordLayoutBuilder for crate::crossword::LayoutConfig }

permille_config::builder! { build CrosswordLayoutBuilder() -> crate::crossword::LayoutConfig = |config| Ok(config) }

permille_config::builder! { struct ReactiveCrosswordBuilder "The settings of a [`Session`](super::Session). The defaults are Biemer and Cooper's." {
    mode "mode" (crate::crossword::Mode) "How the puzzle answers its solver.";
    difficulty "difficulty" (CrosswordDifficulty) "How rare the first words are.";
    words "words" (i64) "The words in the whole puzzle, hints included.";
    size "size" (i64) "The rows and columns of the grid, in whose middle the first word goes.";
    skip_permille "skipPermille" (i64) "The chance of passing a word over.";
    hint_seconds "hintSeconds" (i64) "The seconds stuck that bring a hint.";
    ease_seconds "easeSeconds" (i64) "The seconds stuck that make later words easier.";
    ease_permille "easePermille" (i64) "What that multiplies the place in the list by.";
    spread_permille "spreadPermille" (i64) "Starts up to this share of the list past the difficulty's first word, so that puzzles of one difficulty do not share most of their words.";
} }

permille_config::builder! { start ReactiveCrosswordBuilder for crate::crossword::Session }

permille_config::builder! { build ReactiveCrosswordBuilder(bank: &crate::crossword::Bank, seed: u64) -> crate::crossword::Session = |config| crate::crossword::Session::new(bank, config, seed) }
