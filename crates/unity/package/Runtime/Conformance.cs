#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Permille
{
    /// <summary>Your own match-3 engine, as the conformance checker sees it.</summary>
    public interface IMatch3Engine
    {
        /// <summary>Plays a move as far as its first clears and falls, and lets in no new tile.</summary>
        /// <param name="position">The position before the move. Change it into the position after.</param>
        /// <param name="move">The move.</param>
        /// <returns>False if your rules refuse the move.</returns>
        bool Play(Position position, Move move);
    }

    /// <summary>What is on a board, in a conformance case.</summary>
    public sealed class Position
    {
        private const string Specials = "-|*+@";
        private readonly string[] ground;
        private readonly Tile[,] tiles;

        internal Position(string[] ground, JsonValue json)
        {
            this.ground = ground;
            tiles = new Tile[Width, Height];
            for (int row = 0; row < Height; row++)
            {
                (string colors, string specials) = (json["colors"][row].AsString(), json["specials"][row].AsString());
                for (int column = 0; column < Width; column++)
                {
                    int? color = colors[column] == '.' ? (int?)null : colors[column] - '0';
                    int special = Specials.IndexOf(specials[column]);
                    tiles[column, row] = new Tile(special >= 0 ? TileKind.Row + (byte)special : color is null ? TileKind.None : TileKind.Plain, color);
                }
            }
            Pieces = json["pieces"].Items.Select(piece => new PositionPiece(piece)).ToList();
        }

        /// <summary>The columns.</summary>
        public int Width => ground[0].Length;

        /// <summary>The rows.</summary>
        public int Height => ground.Length;

        /// <summary>The level's own pieces, in any order. A large one is listed in each of its cells.</summary>
        public IList<PositionPiece> Pieces { get; }

        /// <summary>Set this to the points that the move scored, to have them checked too.</summary>
        public long? Points { get; set; }

        /// <summary>The tile or special in a cell. It is <c>default</c> where there is none.</summary>
        public Tile this[int column, int row]
        {
            get => tiles[column, row];
            set => tiles[column, row] = value;
        }

        /// <summary>What a place is.</summary>
        public Ground GroundAt(int column, int row) => (Ground)"._#".IndexOf(ground[row][column]);

        /// <summary>Its rows, with each tile's colour and special.</summary>
        public override string ToString()
        {
            var text = new StringBuilder();
            for (int row = 0; row < Height; row++)
            {
                for (int column = 0; column < Width; column++)
                {
                    Tile tile = tiles[column, row];
                    int special = tile.Kind - TileKind.Row;
                    text.Append(tile.Color is int color ? (char)('0' + color) : ground[row][column]);
                    text.Append(special >= 0 && special < Specials.Length ? Specials[special] : ' ');
                }
                text.AppendLine(string.Join(", ", Pieces.Where(piece => piece.Cell.Row == row)));
            }
            return text.ToString();
        }

        internal string Describe(Cell cell)
        {
            Tile tile = tiles[cell.Column, cell.Row];
            IEnumerable<string> things = Pieces.Where(piece => piece.Cell == cell).Select(piece => piece.Describe()).OrderBy(text => text, StringComparer.Ordinal);
            if (tile.Kind != TileKind.None && tile.Kind != TileKind.Custom) things = things.Prepend(tile.ToString());
            return string.Join(" and ", things.DefaultIfEmpty("nothing"));
        }
    }

    /// <summary>A piece in one cell of a <see cref="Position"/>.</summary>
    public sealed class PositionPiece
    {
        /// <summary>A piece that can still take so many hits.</summary>
        public PositionPiece(string name, Cell cell, int hits)
        {
            (Name, Cell, Hits) = (name, cell, hits);
        }

        internal PositionPiece(JsonValue json) : this(json["name"].AsString(), Cell.From(json), json["hits"].AsInt())
        {
            Counter = json.Optional("counter").AsOptionalInt() ?? 0;
            ColorMask = json.Optional("colors").IsNull ? 0 : json["colors"].Items.Sum(color => 1 << color.AsInt());
        }

        /// <summary>The designer's name for it.</summary>
        public string Name { get; }

        /// <summary>Where it is.</summary>
        public Cell Cell { get; set; }

        /// <summary>The hits that it can still take. Take one that has none left out of the position.</summary>
        public int Hits { get; set; }

        /// <summary>Its own counter, or 0.</summary>
        public int Counter { get; set; }

        /// <summary>A bit for each colour whose matches hit it, or 0 if any do.</summary>
        public int ColorMask { get; set; }

        /// <inheritdoc/>
        public override string ToString() => $"{Describe()} at {Cell}";

        internal string Describe() => $"`{Name}` (hits {Hits}{(Counter == 0 ? "" : $", counter {Counter}")}{(ColorMask == 0 ? "" : $", colour mask {ColorMask}")})";
    }

    /// <summary>The first rule on which an engine differs from Permille's.</summary>
    public sealed class Difference
    {
        internal Difference(JsonValue failed, int index, string detail, string boards, Exception? exception)
        {
            (Rule, CaseIndex, Detail, Boards, Exception) = (failed["rule"].AsString(), index, detail, boards, exception);
        }

        /// <summary>The rule. Every case that needs only more basic ones has passed.</summary>
        public string Rule { get; }

        /// <summary>The failing case's place in the file, from 0.</summary>
        public int CaseIndex { get; }

        /// <summary>The first cell or number that differs.</summary>
        public string Detail { get; }

        /// <summary>The position before the move, and both after it.</summary>
        public string Boards { get; }

        /// <summary>What the engine threw, if it did.</summary>
        public Exception? Exception { get; }

        /// <inheritdoc/>
        public override string ToString() => $"The engine differs on the rule \"{Rule}\", in case {CaseIndex}: {Detail}.{Environment.NewLine}{Boards}";
    }

    /// <summary>A level's conformance cases, which hold your own engine to the rules that its pass rate was measured under.</summary>
    public sealed class Conformance
    {
        private readonly string[] ground;
        private readonly IReadOnlyList<JsonValue> cases;

        private Conformance(JsonValue json)
        {
            if (json.Optional("cases").IsNull) throw new FormatException("This is not a file that `permille cases` wrote.");
            if (json["version"].AsInt() != 1) throw new NotSupportedException("These cases are from a later release of Permille than this package.");
            (ground, cases, LevelKeys) = (json["ground"].ToArray(row => row.AsString()), json["cases"].Items, json["level"]);
            if (cases.Count == 0) throw new FormatException("The file has no cases, so it can show nothing.");
            Rules = cases.Select(each => each["rule"].AsString()).Distinct().ToArray();
        }

        /// <summary>The level's keys, with their defaults filled in.</summary>
        public JsonValue LevelKeys { get; }

        /// <summary>The rules that are tested, the most basic first.</summary>
        public IReadOnlyList<string> Rules { get; }

        /// <summary>Reads what <c>permille cases</c> wrote. This needs no native library.</summary>
        public static Conformance Parse(string json) => new Conformance(JsonValue.Parse(json));

        /// <summary>Finds a level's cases, at most so many for each rule.</summary>
        public static Conformance Of(Level level, int perRule = 8)
        {
            Interop.Check(Native.permille_level_cases(NativeObject.Of(level, nameof(level)), (uint)Interop.NotNegative(perRule, nameof(perRule)), out Reply json));
            return new Conformance(json.ToJson());
        }

        /// <summary>Has an engine play the cases, the most basic first. Returns the first difference, or null if there is none.</summary>
        public Difference? Check(IMatch3Engine engine)
        {
            if (engine is null) throw new ArgumentNullException(nameof(engine));
            for (int index = 0; index < cases.Count; index++)
            {
                JsonValue each = cases[index];
                var move = new Move(Cell.From(each["move"][0]), Cell.From(each["move"][1]));
                Position theirs = new Position(ground, each["before"]);
                Position? ours = each["after"].IsNull ? null : new Position(ground, each["after"]);
                (string? detail, Exception? thrown) = (null, null);
                try
                {
                    detail = Compare(ours, engine.Play(theirs, move) ? theirs : null, each["points"].AsLong());
                }
                catch (Exception exception)
                {
                    (detail, thrown) = ($"it threw {exception.GetType().Name} ({exception.Message})", exception);
                }
                if (detail is null) continue;
                string boards = string.Join(Environment.NewLine, $"Before {move}:", new Position(ground, each["before"]), "Expected:", ours?.ToString() ?? "a refusal", "Found:", theirs);
                return new Difference(each, index, detail, boards, thrown);
            }
            return null;
        }

        private static string? Compare(Position? ours, Position? theirs, long points)
        {
            if (ours is null) return theirs is null ? null : "it played a move that should be refused";
            if (theirs is null) return "it refused a legal move";
            // From the bottom, where a wrong fall starts.
            for (int row = ours.Height - 1; row >= 0; row--)
            {
                for (int column = 0; column < ours.Width; column++)
                {
                    var cell = new Cell(column, row);
                    if (ours.Describe(cell) != theirs.Describe(cell)) return $"{cell} should hold {ours.Describe(cell)}, and holds {theirs.Describe(cell)}";
                }
            }
            if (ours.Pieces.Count != theirs.Pieces.Count) return "it left a piece off the board";
            return (theirs.Points ?? points) == points ? null : $"the move should score {points}, and scores {theirs.Points}";
        }
    }
}
