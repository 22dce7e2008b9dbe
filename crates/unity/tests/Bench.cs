using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using Permille;
using Permille.Tuning;

/// <summary>Prints the figures of <c>cargo xtask bench unity</c> as JSON.</summary>
internal static class Bench
{
    internal static void Run()
    {
        using Episode episode = Episode.Parse(File.ReadAllText("out/episode/result.json"));
        (double micros, double events) = Enumerable.Range(0, 5).Select(_ => Moves(episode)).Min();
        // The two take turns, so that other load falls on both.
        double tuned = double.MaxValue, bare = double.MaxValue, trials = 0;
        for (int round = 0; round < 3; round++)
        {
            var game = new Recording();
            using Study study = Study.Load(Program.GemsStudy);
            var clock = Stopwatch.StartNew();
            study.Run(game);
            tuned = Math.Min(tuned, clock.Elapsed.TotalSeconds);
            (bare, trials) = (Math.Min(bare, game.Repeat()), game.Played.Count);
        }
        Console.WriteLine(FormattableString.Invariant($"{{ \"moveMicros\": {micros}, \"events\": {events}, \"tunedSeconds\": {tuned}, \"bareSeconds\": {bare}, \"trials\": {trials} }}"));
    }

    /// <summary>The mean time to play a move and go through its events, and their mean count. The skilled bot chooses, outside the time.</summary>
    private static (double, double) Moves(Episode episode)
    {
        var clock = new Stopwatch();
        long moves = 0, events = 0;
        foreach (Level level in episode)
        {
            for (int trial = 0; trial < 20; trial++)
            {
                using var game = new Match3Game(level, 1, trial);
                for (; game.Hint() is Move move; moves++)
                {
                    clock.Start();
                    foreach (BoardEvent happened in game.Play(move)) events += happened.Kind <= EventKind.NextBoard ? 1 : 0;
                    clock.Stop();
                }
            }
        }
        return (clock.Elapsed.TotalMilliseconds * 1000 / moves, (double)events / moves);
    }

    /// <summary>Notes the trials that a study asks for, so that the bare loop can play the very same.</summary>
    private sealed class Recording : IGame
    {
        internal readonly List<(JsonValue Config, uint Seed)> Played = new List<(JsonValue, uint)>();
        private readonly Gems gems = new Gems();

        public TrialResult Play(Trial trial)
        {
            Played.Add((trial.Config, trial.Seed));
            return gems.Play(trial);
        }

        internal double Repeat()
        {
            var clock = Stopwatch.StartNew();
            Trial trial = null;
            foreach ((JsonValue config, uint seed) in Played)
            {
                if (trial?.Config != config) trial = new Trial(config, config, seed);
                trial.Restart(seed, 0);
                gems.Play(trial);
            }
            return clock.Elapsed.TotalSeconds;
        }
    }
}
