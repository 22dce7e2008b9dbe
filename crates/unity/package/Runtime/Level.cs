#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using static Permille.Interop;

namespace Permille
{
    /// <summary>The match-3 levels of one file, in order.</summary>
    public sealed class Episode : IReadOnlyList<Level>, IDisposable
    {
        private readonly Level[] levels;

        private Episode(Level[] levels)
        {
            this.levels = levels;
        }

        /// <summary>How many levels it has.</summary>
        public int Count => levels.Length;

        /// <summary>The level at a place, from 0.</summary>
        public Level this[int index] => levels[index];

        /// <summary>Reads the <c>result.json</c> of a study, a <c>simulate</c> study that names no table, or one level's own keys.</summary>
        /// <exception cref="PermilleException">The text is none of those, or breaks a rule of a level.</exception>
        public static Episode Parse(string json)
        {
            Check(Native.permille_episode_new(Utf8(json, nameof(json)), out IntPtr made));
            using var episode = new GameHandle(made);
            Check(Native.permille_episode_count(episode, out UIntPtr count));
            var levels = new Level[(int)count];
            for (uint index = 0; index < levels.Length; index++)
            {
                Check(Native.permille_episode_level(episode, (UIntPtr)index, out IntPtr level));
                levels[index] = new Level(level);
            }
            return new Episode(levels);
        }

        /// <summary>Frees its levels. Games of them stay valid.</summary>
        public void Dispose()
        {
            foreach (Level level in levels) level.Dispose();
        }

        /// <inheritdoc/>
        public IEnumerator<Level> GetEnumerator() => ((IEnumerable<Level>)levels).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => levels.GetEnumerator();
    }

    /// <summary>The checked rules of a match-3 level, with the seed and the players of the study that it came from.</summary>
    public sealed class Level : NativeObject
    {
        internal Level(IntPtr handle) : base(handle)
        {
            Check(Native.permille_level_info(Handle, out LevelInfo info));
            (Seed, Width, Height) = (info.Seed, info.Width, info.Height);
            Check(Native.permille_level_name(Handle, out Reply name));
            Name = name.ToString();
            Check(Native.permille_level_kinds(Handle, out Reply kinds));
            PieceKinds = kinds.ToJson().ToArray(kind => new PieceKind(kind));
        }

        /// <summary>What its study calls it.</summary>
        public string Name { get; }

        /// <summary>The columns.</summary>
        public int Width { get; }

        /// <summary>The rows.</summary>
        public int Height { get; }

        /// <summary>The seed of its study: 0 if it came from none.</summary>
        public ulong Seed { get; }

        /// <summary>The kinds of obstacle, cover and item that it uses.</summary>
        public IReadOnlyList<PieceKind> PieceKinds { get; }

        /// <summary>Reads a level's own keys, or a study or a result that holds one level, such as a generated <c>level-07.json</c>.</summary>
        /// <exception cref="PermilleException">The text is none of those, or breaks a rule of the level.</exception>
        public static Level Parse(string json)
        {
            Check(Native.permille_level_new(Utf8(json, nameof(json)), out IntPtr level));
            return new Level(level);
        }

        /// <summary>The player to whom its study gives a trial.</summary>
        /// <exception cref="PermilleException">The level came with no players.</exception>
        public Bot BotOf(long trial)
        {
            Check(Native.permille_level_bot(Handle, Seed, NotNegative(trial, nameof(trial)), out IntPtr bot));
            return new Bot(bot);
        }
    }

    /// <summary>A kind of obstacle, cover or item, for drawing it.</summary>
    public sealed class PieceKind
    {
        internal PieceKind(JsonValue json)
        {
            (Name, Symbols, Layer) = (json["name"].AsString(), json["symbols"].AsString(), json["layer"].AsEnum<Layer>());
            (Width, Height, Hits) = (json["width"].AsInt(), json["height"].AsInt(), json["hits"].AsInt());
            (IsBreakable, Falls, Exits) = (json["wears"].AsBool(), json["falls"].AsBool(), json["exits"].AsBool());
            Walls = json["walls"].ToArray(side => side.AsEnum<Side>());
            Gravity = json["gravity"].IsNull ? (Side?)null : json["gravity"].AsEnum<Side>();
            Fill = json["fill"].IsNull ? null : json["fill"].AsString();
        }

        /// <summary>The designer's name for it.</summary>
        public string Name { get; }

        /// <summary>Its characters in a layout, from the weakest piece to the whole one.</summary>
        public string Symbols { get; }

        /// <summary>Where it lies.</summary>
        public Layer Layer { get; }

        /// <summary>Its columns.</summary>
        public int Width { get; }

        /// <summary>Its rows.</summary>
        public int Height { get; }

        /// <summary>The hits that a whole one takes.</summary>
        public int Hits { get; }

        /// <summary>Whether hits wear it down.</summary>
        public bool IsBreakable { get; }

        /// <summary>Whether it falls. One of a single cell that does goes wherever events take its cell's tile.</summary>
        public bool Falls { get; }

        /// <summary>Whether it leaves by an exit.</summary>
        public bool Exits { get; }

        /// <summary>The sides of its cell that it walls off.</summary>
        public IReadOnlyList<Side> Walls { get; }

        /// <summary>The way that tiles fall from its cell, if it bends gravity.</summary>
        public Side? Gravity { get; }

        /// <summary>Its colour in pictures, as <c>#rrggbb</c>, if it has its own.</summary>
        public string? Fill { get; }
    }

    /// <summary>A side of a cell.</summary>
    public enum Side
    {
        /// <summary>Towards the last row.</summary>
        Down,

        /// <summary>Towards the first row.</summary>
        Up,

        /// <summary>Towards the first column.</summary>
        Left,

        /// <summary>Towards the last column.</summary>
        Right,
    }

    /// <summary>A match-3 player, with its mistakes and its boosters.</summary>
    public sealed class Bot : NativeObject
    {
        internal Bot(IntPtr handle) : base(handle)
        {
        }

        /// <summary>The bot that notices each move with this chance in 1000, and takes the best that it has noticed.</summary>
        public static Bot Skilled(int strengthPermille = 1000) =>
            Parse(FormattableString.Invariant($"{{ \"bot\": \"skilled\", \"strengthPermille\": {strengthPermille} }}"));

        /// <summary>Reads one of a study's <c>players</c>, such as <c>{ "bot": "greedy", "mistakePermille": 100 }</c>.</summary>
        /// <exception cref="PermilleException">A key is wrong.</exception>
        public static Bot Parse(string json)
        {
            Check(Native.permille_bot_new(Utf8(json, nameof(json)), out IntPtr bot));
            return new Bot(bot);
        }
    }
}
