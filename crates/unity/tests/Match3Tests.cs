using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Permille;
using static Assert;

internal static class Match3Tests
{
    private const string Plain = "{ \"moves\": 3, \"goals\": [{ \"score\": 90000 }] }";

    public static void AnEpisodeIsPlayedSavedAndResumed()
    {
        string json = File.ReadAllText("out/episode/result.json");
        // ANCHOR: loop
        using Episode episode = Episode.Parse(json);
        using var game = new Match3Game(episode[0], seed: 7);
        int cleared = 0;
        while (game.Hint() is Move move)
        {
            foreach (BoardEvent happened in game.Play(move))
            {
                if (happened.Kind == EventKind.Cleared) cleared++;
            }
        }
        if (game.Phase == Phase.OutOfMoves) game.AddMoves(5);

        string save = game.Save();
        using Match3Game resumed = Match3Game.Load(episode[0], save);
        // ANCHOR_END: loop
        That(cleared > 30 && episode[6].Name == "Level 7" && game.Goals[0].Name == "grass");
        Equal((game.Score, game.Phase, game.Goals[0].Left), (resumed.Score, resumed.Phase, resumed.Goals[0].Left));
    }

    public static void AListenerKeepsAPictureTrue()
    {
        using Level level = Level.Parse(File.ReadAllText("crates/embed/tests/data/level.json"));
        using var game = new Match3Game(level, 1);
        var picture = new Picture(game);
        picture.Hear(game.AddSpecial(Special.Color));
        picture.Hear(game.Hammer(new Cell(0, 6)));
        while (game.Hint() is Move move) picture.Hear(game.Play(move));
        Equal(new Picture(game).ToString(), picture.ToString());
        using var fresh = new Match3Game(level, 1);
        Piece log = fresh.PiecesAt(new Cell(4, 6)).Single();
        Equal(("log", (int?)5, new Cell(3, 5), Layer.Tile), (level.PieceKinds[log.Kind].Name, log.Hits, log.Corner, log.Layer));
        Equal((Ground.Hole, Ground.Hole, (int?)null), (fresh[0, 0].Ground, fresh[-1, 256].Ground, fresh[1, 1].PortalTo));
    }

    public static void CountersAreKeptUpToDate()
    {
        using Episode mechanics = Episode.Parse(File.ReadAllText("out/mechanics/result.json"));
        int changed = 0;
        foreach (Level level in mechanics)
        {
            using var game = new Match3Game(level, 1);
            int[] before = game.Counters.Select(counter => counter.Value).ToArray();
            while (game.Hint() is Move move) game.Play(move);
            using Match3Game resumed = Match3Game.Load(level, game.Save());
            That(game.Counters.Select(counter => counter.Value).SequenceEqual(resumed.Counters.Select(counter => counter.Value)), level.Name);
            changed += game.Counters.Where((counter, at) => counter.Value != before[at]).Count();
        }
        That(changed > 0);
    }

    public static void ALongCascadeOutgrowsItsBuffer()
    {
        using Level level = Level.Parse("{ \"width\": 12, \"height\": 12, \"colors\": 3, \"moves\": 5, \"goals\": [{ \"score\": 900000000 }] }");
        using var game = new Match3Game(level, 1);
        var (picture, most) = (new Picture(game), 0);
        while (game.Hint() is Move move)
        {
            ArraySegment<BoardEvent> events = game.Play(move);
            picture.Hear(events);
            most = Math.Max(most, events.Count);
        }
        That(most > 1024, most);
        Equal(new Picture(game).ToString(), picture.ToString());
    }

    public static void AMoveMakesNoGarbage()
    {
        using Level level = Level.Parse("{ \"moves\": 3000, \"goals\": [{ \"score\": 900000000 }] }");
        using var game = new Match3Game(level, 1);
        using Bot bot = Bot.Skilled(300);
        var listener = new Deaf();
        void Turn()
        {
            game.TryPlay(new Move(new Cell(0, 0), new Cell(5, 5)), out _);
            game.CanPlay(game.LegalMoves()[0], out _);
            That(game.Hint().HasValue && game[1, 1].Tile.Color.HasValue && game.PiecesAt(default).Count == 0 && game.Goals[0].Left > 0);
            listener.Hear(game.Play(game.Choose(bot).Value));
        }

        for (int turn = 0; turn < 500; turn++) Turn();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int turn = 0; turn < 2000; turn++) Turn();
        long after = GC.GetAllocatedBytesForCurrentThread();
        Equal(0, after - before);
        // The meter itself works on this runtime.
        That(game.Save().Length > 0 && GC.GetAllocatedBytesForCurrentThread() > after);
    }

    public static void ARefusalHasAKindAndAPlace()
    {
        PermilleException wrong = Throws<PermilleException>(() => Level.Parse("\uFEFF{\r\n \"moevs\": 3 }"));
        Equal((ErrorKind.Invalid, (int?)2, "moevs"), (wrong.Kind, wrong.Line, wrong.Path));
        That(wrong.Message.Contains("did you mean `moves`"), wrong.Message);
        using Level level = Level.Parse(Plain);
        using var game = new Match3Game(level, 1);
        string before = game.Save();
        Refuses(ErrorKind.CannotMove, () => game.Play(new Move(new Cell(0, 0), new Cell(-1, 0))));
        That(!game.CanPlay(Move.Tap(new Cell(3, 3)), out ErrorKind why) && why == ErrorKind.NoMatch, why);
        Refuses(ErrorKind.SaveDamaged, () => Match3Game.Load(level, before.Substring(1)));
        Refuses(ErrorKind.Invalid, () => level.BotOf(0));
        Refuses(ErrorKind.Invalid, () => game.AddSpecial((Special)99));
        Throws<ArgumentOutOfRangeException>(() => game.AddMoves(-1));
        Throws<ArgumentNullException>(() => Level.Parse(null));
        Throws<ArgumentException>(() => Level.Parse(Plain + "\0x"));
        Equal(before, game.Save());
    }

    public static void AnObjectOutlivesItsRulesAndNotItsDisposal()
    {
        Level level = Level.Parse(Plain);
        var game = new Match3Game(level, 1);
        level.Dispose();
        level.Dispose();
        That(game.Play(game.Hint().Value).Count > 0);
        Throws<ObjectDisposedException>(() => _ = new Match3Game(level, 1));
        game.Dispose();
        Throws<ObjectDisposedException>(() => game.Hint());
    }

    private sealed class Deaf : BoardListener
    {
    }

    /// <summary>A board as sprites would hold it.</summary>
    private sealed class Picture : BoardListener
    {
        private readonly Dictionary<Cell, Tile> tiles = new Dictionary<Cell, Tile>();
        private readonly Dictionary<(Cell, int), int> hits = new Dictionary<(Cell, int), int>();
        private long score;

        internal Picture(Match3Game game)
        {
            score = game.Score;
            for (int at = 0; at < game.Level.Width * game.Level.Height; at++)
            {
                var cell = new Cell(at % game.Level.Width, at / game.Level.Width);
                tiles[cell] = game[cell.Column, cell.Row].Tile;
                foreach (Piece piece in game.PiecesAt(cell)) hits[(cell, piece.Kind)] = piece.Hits.Value;
            }
        }

        public override string ToString() => $"{score} {string.Join(" ", tiles)} {string.Join(" ", hits.Where(piece => piece.Value > 0))}";

        protected override void OnSwapped(Cell first, Cell second) => (tiles[first], tiles[second]) = (tiles[second], tiles[first]);

        protected override void OnCleared(Cell cell) => tiles[cell] = default;

        protected override void OnFell(Cell source, Cell target) => (tiles[target], tiles[source]) = (tiles[source], default);

        protected override void OnSpawned(Cell cell, Tile tile) => tiles[cell] = tile;

        protected override void OnHit(Cell cell, int piece) => hits[(cell, piece)]--;

        protected override void OnScored(long points) => score += points;
    }
}
