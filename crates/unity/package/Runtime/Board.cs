#nullable enable
using System;
using System.Runtime.InteropServices;

// The structs of this file have the layout of those in permille.h.
namespace Permille
{
    /// <summary>A place on a board, counted from 0 at the top left.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cell : IEquatable<Cell>
    {
        private readonly byte column;
        private readonly byte row;

        /// <summary>The cell in this column and row. Any that is outside 0 to 255 is off every board, as 255 is.</summary>
        public Cell(int column, int row)
        {
            this.column = (byte)Math.Min((uint)column, 255);
            this.row = (byte)Math.Min((uint)row, 255);
        }

        /// <summary>Columns from the left.</summary>
        public int Column => column;

        /// <summary>Rows from the top.</summary>
        public int Row => row;

        /// <summary>Whether they are one place.</summary>
        public static bool operator ==(Cell left, Cell right) => left.Equals(right);

        /// <summary>Whether they are two places.</summary>
        public static bool operator !=(Cell left, Cell right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Cell other) => column == other.column && row == other.row;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Cell other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => column << 8 | row;

        /// <summary>As a spreadsheet names it: <c>a1</c> is the top left.</summary>
        public override string ToString() => column < 26 ? $"{(char)('a' + column)}{row + 1}" : $"({column}, {row})";

        internal static Cell From(JsonValue json) => new Cell(json["column"].AsInt(), json["row"].AsInt());
    }

    /// <summary>A swap of two cells that share a side, or a tap.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Move : IEquatable<Move>
    {
        /// <summary>The swap of two cells, in either order.</summary>
        public Move(Cell from, Cell to)
        {
            (From, To) = (from, to);
        }

        /// <summary>One cell.</summary>
        public Cell From { get; }

        /// <summary>The other, or for a tap the same.</summary>
        public Cell To { get; }

        /// <summary>Whether it is a tap.</summary>
        public bool IsTap => From == To;

        /// <summary>Whether they are one move, whichever way round each is given.</summary>
        public static bool operator ==(Move left, Move right) => left.Equals(right);

        /// <summary>Whether they are two moves.</summary>
        public static bool operator !=(Move left, Move right) => !left.Equals(right);

        /// <summary>A tap on a group of tiles or on a special, in a level that allows it.</summary>
        public static Move Tap(Cell cell) => new Move(cell, cell);

        /// <inheritdoc/>
        public bool Equals(Move other) => (From == other.From && To == other.To) || (From == other.To && To == other.From);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Move other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => From.GetHashCode() + To.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => IsTap ? $"tap {From}" : $"swap {From} and {To}";
    }

    /// <summary>A tile, a special, or a piece that moves with them.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Tile
    {
        private readonly TileKind kind;
        private readonly sbyte color;
        private readonly sbyte piece;

        /// <summary>A tile of this kind. A colour tile, and any special in a level whose specials have no colour, has none.</summary>
        public Tile(TileKind kind, int? color = null)
        {
            (this.kind, this.color, piece) = (kind, checked((sbyte)(color ?? -1)), -1);
        }

        /// <summary>What it is.</summary>
        public TileKind Kind => kind;

        /// <summary>Its colour, from 0, if it has one.</summary>
        public int? Color => kind == TileKind.None || color < 0 ? (int?)null : color;

        /// <summary>For a custom tile, its place in <see cref="Level.PieceKinds"/>.</summary>
        public int? Piece => kind != TileKind.Custom || piece < 0 ? (int?)null : piece;

        /// <inheritdoc/>
        public override string ToString() => $"{kind} {Color ?? Piece}".TrimEnd();
    }

    /// <summary>One place on a board, without its pieces.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Spot
    {
        private readonly Ground ground;
        private readonly Tile tile;
        private readonly byte exit;
        private readonly byte spawner;
        private readonly short portalFrom;
        private readonly short portalTo;

        /// <summary>What the place is.</summary>
        public Ground Ground => ground;

        /// <summary>The tile, special or falling piece in it.</summary>
        public Tile Tile => tile;

        /// <summary>Whether items leave from here.</summary>
        public bool IsExit => exit != 0;

        /// <summary>Whether a spawner with its own colours or drops feeds it.</summary>
        public bool HasSpawner => spawner != 0;

        /// <summary>The number of the portal that leaves from here.</summary>
        public int? PortalFrom => portalFrom < 0 ? (int?)null : portalFrom;

        /// <summary>The number of a portal that leads here.</summary>
        public int? PortalTo => portalTo < 0 ? (int?)null : portalTo;
    }

    /// <summary>An obstacle, a cover or an item, on a board. A large one is in each of its cells.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Piece
    {
        private readonly short hits;
        private readonly short counter;
        private readonly byte kind;
        private readonly Layer layer;
        private readonly byte colors;
        private readonly Cell corner;

        /// <summary>Its place in <see cref="Level.PieceKinds"/>.</summary>
        public int Kind => kind;

        /// <summary>Where it lies.</summary>
        public Layer Layer => layer;

        /// <summary>The hits that it can still take, unless nothing breaks it.</summary>
        public int? Hits => hits < 0 ? (int?)null : hits;

        /// <summary>Its own counter, if it has one.</summary>
        public int? Counter => counter < 0 ? (int?)null : counter;

        /// <summary>A bit for each colour whose matches hit it, or 0 if any do.</summary>
        public int ColorMask => colors;

        /// <summary>Its top left cell.</summary>
        public Cell Corner => corner;
    }

    /// <summary>One step of a move. Its <see cref="Kind"/> says which properties it uses; a <see cref="BoardListener"/> is given just those.</summary>
    [StructLayout(LayoutKind.Sequential, Size = 24)]
    public readonly struct BoardEvent
    {
        private readonly long value;
        private readonly EventKind kind;
        private readonly Cell cell;
        private readonly Cell to;
        private readonly Tile tile;
        private readonly byte piece;

        /// <summary>What happened.</summary>
        public EventKind Kind => kind;

        /// <summary>Where it happened, or where something came from.</summary>
        public Cell Cell => cell;

        /// <summary>Where something went.</summary>
        public Cell To => to;

        /// <summary>The new tile.</summary>
        public Tile Tile => tile;

        /// <summary>A place in <see cref="Level.PieceKinds"/>.</summary>
        public int Piece => piece;

        /// <summary>A number: points, hits, moves or colours.</summary>
        public long Value => value;

        /// <inheritdoc/>
        public override string ToString() => $"{kind} at {cell}";
    }
}
