#nullable enable
using System;
using System.Collections.Generic;
using static Permille.Interop;

namespace Permille
{
    /// <summary>A game of a level, under the very rules that studies play.</summary>
    /// <remarks>
    /// Moves make no garbage. To that end each list that a game gives lies in a buffer of its own, and holds until the next list of its kind.
    /// Use a game from one thread at a time.
    /// </remarks>
    public sealed class Match3Game : NativeObject
    {
        private readonly Goal[] goals;
        private readonly uint[] goalsLeft;
        private readonly Counter[] counters;
        private BoardEvent[] events = new BoardEvent[1024];
        private Move[] moves = new Move[512];
        private Piece[] pieces = new Piece[16];
        private Match3Info info;

        /// <summary>Deals a level. One seed always gives one deal, and with the level's own seed it is that of the study's trial.</summary>
        public Match3Game(Level level, ulong seed, long trial = 0) : this(level, Deal(level, seed, trial, null))
        {
        }

        private Match3Game(Level level, IntPtr handle) : base(handle)
        {
            Level = level;
            Check(Native.permille_match3_goals(Handle, out Reply json));
            goals = json.ToJson().ToArray(goal => new Goal(goal));
            goalsLeft = new uint[goals.Length];
            Check(Native.permille_match3_counters(Handle, out json));
            counters = json.ToJson().ToArray(counter => new Counter(counter));
            Refresh();
        }

        /// <summary>Its level.</summary>
        public Level Level { get; }

        /// <summary>Whether it goes on.</summary>
        public Phase Phase => info.Phase;

        /// <summary>Whether no move can be played.</summary>
        public bool IsOver => info.Phase != Phase.Playing;

        /// <summary>The points scored.</summary>
        public long Score => info.Score;

        /// <summary>The moves that the player still has.</summary>
        public int MovesLeft => (int)info.MovesLeft;

        /// <summary>Which of the level's boards is in play, from 0.</summary>
        public int Board => info.Board;

        /// <summary>Every goal, with those of later boards last. Each is kept up to date.</summary>
        public IReadOnlyList<Goal> Goals => goals;

        /// <summary>The level's counters. Each is kept up to date.</summary>
        public IReadOnlyList<Counter> Counters => counters;

        /// <summary>What is at a place. Off the board, that is a hole.</summary>
        public Spot this[int column, int row]
        {
            get
            {
                var cell = new Cell(column, row);
                Check(Native.permille_match3_spot(Handle, (byte)cell.Column, (byte)cell.Row, out Spot spot));
                return spot;
            }
        }

        /// <summary>Deals a trial of the level's study for a bot, which brings the boosters in its <c>help</c>.</summary>
        public static Match3Game ForTrial(Level level, long trial, Bot bot) =>
            new Match3Game(level, Deal(level, level?.Seed ?? 0, trial, bot ?? throw new ArgumentNullException(nameof(bot))));

        /// <summary>Resumes what <see cref="Save"/> gave, in this language or another.</summary>
        /// <exception cref="PermilleException">The save is damaged, is from a later release, or is of a level with another shape, moves or goals.</exception>
        public static Match3Game Load(Level level, string save)
        {
            Check(Native.permille_match3_load(Of(level, nameof(level)), Utf8(save, nameof(save)), out IntPtr game));
            return new Match3Game(level, game);
        }

        /// <summary>The game as versioned JSON. It holds the luck too, so reloading does not change what comes next.</summary>
        public string Save()
        {
            Check(Native.permille_match3_save(Handle, out Reply save));
            return save.ToString();
        }

        /// <summary>The obstacles, covers and items in a cell, from the lowest layer up.</summary>
        public ArraySegment<Piece> PiecesAt(Cell cell)
        {
            Check(Native.permille_match3_pieces(Handle, (byte)cell.Column, (byte)cell.Row, ref pieces[0], Size(pieces), out UIntPtr count));
            return Grew(ref pieces, count) ? PiecesAt(cell) : new ArraySegment<Piece>(pieces, 0, (int)count);
        }

        /// <summary>The legal moves: none once the game is over.</summary>
        public ArraySegment<Move> LegalMoves()
        {
            Check(Native.permille_match3_legal_moves(Handle, ref moves[0], Size(moves), out UIntPtr count));
            return Grew(ref moves, count) ? LegalMoves() : new ArraySegment<Move>(moves, 0, (int)count);
        }

        /// <summary>Whether a move is legal. If it is not, the refusal is <c>NoMatch</c>, <c>CannotMove</c> or <c>GameOver</c>.</summary>
        public bool CanPlay(Move move, out ErrorKind refusal) => IsAllowed(refusal = Native.permille_match3_check(Handle, move));

        /// <summary>A good move, unless the game is over. Asking changes nothing.</summary>
        public Move? Hint() => IsAllowed(Native.permille_match3_hint(Handle, out Move move)) ? move : (Move?)null;

        /// <summary>The move that a bot makes here in this trial of a study, unless the game is over. It never draws on the board's luck.</summary>
        public Move? Choose(Bot bot) => IsAllowed(Native.permille_match3_choose(Handle, Of(bot, nameof(bot)), out Move move)) ? move : (Move?)null;

        /// <summary>Plays a move, and says what happened.</summary>
        /// <exception cref="PermilleException">The move is not legal.</exception>
        public ArraySegment<BoardEvent> Play(Move move) => Happened(Native.permille_match3_play(Handle, move, ref events[0], Size(events), out UIntPtr count), count);

        /// <summary>Plays a move if it is legal, as a player's swipe may not be.</summary>
        public bool TryPlay(Move move, out ArraySegment<BoardEvent> happened)
        {
            ErrorKind status = Native.permille_match3_play(Handle, move, ref events[0], Size(events), out UIntPtr count);
            happened = IsAllowed(status) ? Happened(status, count) : ArraySegment<BoardEvent>.Empty;
            return status == ErrorKind.None;
        }

        /// <summary>Blasts one cell. It costs no move, and may follow the last one.</summary>
        /// <exception cref="PermilleException">The game is won or lost for good, or the cell holds nothing.</exception>
        public ArraySegment<BoardEvent> Hammer(Cell cell) =>
            Happened(Native.permille_match3_hammer(Handle, (byte)cell.Column, (byte)cell.Row, ref events[0], Size(events), out UIntPtr count), count);

        /// <summary>Gives the player more moves. A game that is out of them goes on, just as it does for a study's player who buys them.</summary>
        /// <exception cref="PermilleException">The game is won or lost for good.</exception>
        public ArraySegment<BoardEvent> AddMoves(int count) =>
            Happened(Native.permille_match3_add_moves(Handle, (uint)NotNegative(count, nameof(count)), ref events[0], Size(events), out UIntPtr listed), listed);

        /// <summary>Puts a special on a random ordinary tile.</summary>
        /// <exception cref="PermilleException">The game is over.</exception>
        public ArraySegment<BoardEvent> AddSpecial(Special special) =>
            Happened(Native.permille_match3_add_special(Handle, Utf8(special.ToString(), nameof(special)), ref events[0], Size(events), out UIntPtr count), count);

        private static IntPtr Deal(Level level, ulong seed, long trial, Bot? bot)
        {
            IntPtr game;
            ulong number = NotNegative(trial, nameof(trial));
            Check(bot is null
                ? Native.permille_match3_new(Of(level, nameof(level)), seed, number, out game)
                : Native.permille_match3_new_for_bot(Of(level, nameof(level)), seed, number, bot.Handle, out game));
            return game;
        }

        private static bool Grew<T>(ref T[] buffer, UIntPtr count)
        {
            if ((int)count <= buffer.Length) return false;
            buffer = new T[2 * (int)count];
            return true;
        }

        private ArraySegment<BoardEvent> Happened(ErrorKind status, UIntPtr count)
        {
            Check(status);
            if (Grew(ref events, count)) Check(Native.permille_match3_events(Handle, ref events[0], Size(events), out count));
            Refresh();
            for (int at = 0; counters.Length > 0 && at < (int)count; at++)
            {
                if (events[at].Kind == EventKind.Counted) counters[events[at].Piece].Value = (int)events[at].Value;
            }
            return new ArraySegment<BoardEvent>(events, 0, (int)count);
        }

        private void Refresh()
        {
            Check(Native.permille_match3_info(Handle, out info));
            Check(Native.permille_match3_goals_left(Handle, ref goalsLeft[0], Size(goalsLeft), out _));
            for (int at = 0; at < goals.Length; at++) goals[at].Left = (int)goalsLeft[at];
        }
    }

    /// <summary>A special that a booster gives.</summary>
    public enum Special
    {
        /// <summary>It clears its row.</summary>
        Row,

        /// <summary>It clears its column.</summary>
        Column,

        /// <summary>One of those two, at random.</summary>
        Line,

        /// <summary>It clears the nine cells round it.</summary>
        Bomb,

        /// <summary>It clears the cells beside it, and flies to another.</summary>
        Homing,

        /// <summary>It clears a whole colour.</summary>
        Color,
    }

    /// <summary>A goal of a game, and how much of it is still to do.</summary>
    public sealed class Goal
    {
        internal Goal(JsonValue json)
        {
            (Name, Board, Amount) = (json["name"].AsString(), json["board"].AsInt(), json["amount"].AsInt());
            (Color, Piece) = (json["color"].AsOptionalInt(), json["piece"].AsOptionalInt());
        }

        /// <summary>What results call it.</summary>
        public string Name { get; }

        /// <summary>The board that has it, from 0.</summary>
        public int Board { get; }

        /// <summary>How much it asked for.</summary>
        public int Amount { get; }

        /// <summary>How much is still to do.</summary>
        public int Left { get; internal set; }

        /// <summary>The colour that it collects, if it does.</summary>
        public int? Color { get; }

        /// <summary>The first of <see cref="Level.PieceKinds"/> that it counts, if it counts any.</summary>
        public int? Piece { get; }
    }

    /// <summary>One of a level's counters.</summary>
    public sealed class Counter
    {
        internal Counter(JsonValue json)
        {
            (Name, Value) = (json["name"].AsString(), json["value"].AsInt());
        }

        /// <summary>The designer's name for it.</summary>
        public string Name { get; }

        /// <summary>Its value.</summary>
        public int Value { get; internal set; }
    }
}
