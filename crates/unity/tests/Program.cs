using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Permille;

/// <summary>Run from the top of the repository, with the native libraries beside it.</summary>
internal static class Program
{
    internal const string GemsStudy = "crates/unity/package/Samples~/OwnGame/gems.json";

    private static int Main(string[] arguments)
    {
        switch (arguments[0])
        {
            case "test": return Test();
            case "same-rules": SameRules(arguments.Skip(1).Select(File.ReadAllText).ToArray()); break;
            case "serve": Serve(); break;
            case "tune": Tune(); break;
            default: Bench.Run(); break;
        }
        return 0;
    }

    // ANCHOR: serve
    private static void Serve() => GameServer.Serve(new Gems());
    // ANCHOR_END: serve

    private static void Tune()
    {
        using var study = Permille.Tuning.Study.Load(GemsStudy);
        Console.OpenStandardOutput().Write(study.Run(new Gems()).Files["result.json"]);
    }

    private static int Test()
    {
        int passed = 0, failed = 0;
        Type[] suites = { typeof(Match3Tests), typeof(RewardTests), typeof(TuningTests), typeof(ConformanceTests), typeof(PackageTests) };
        foreach (MethodInfo test in suites.SelectMany(suite => suite.GetMethods(BindingFlags.Public | BindingFlags.Static)))
        {
            try
            {
                test.Invoke(null, null);
                passed++;
            }
            catch (TargetInvocationException thrown)
            {
                Console.WriteLine($"{test.Name}: {thrown.InnerException}");
                failed++;
            }
        }
        Console.WriteLine($"{passed} passed, {failed} failed");
        return Math.Sign(failed);
    }

    /// <summary>The transcript that xtask/src/same_rules.rs describes.</summary>
    private static void SameRules(string[] texts)
    {
        static void PlayFirst(Match3Game game, int moves)
        {
            for (int made = 0; made < moves && !game.IsOver; made++) game.Play(game.LegalMoves()[0]);
            Console.WriteLine(game.Save());
        }

        using Level own = Level.Parse(texts[0]);
        PlayFirst(new Match3Game(own, ulong.MaxValue, 3), 5);
        PlayFirst(Match3Game.Load(own, texts[1]), 100);
        foreach (Level level in texts.Skip(2).SelectMany(Episode.Parse))
        {
            long wins = 0, moves = 0, score = 0;
            for (int trial = 0; trial < 1000; trial++)
            {
                using Bot bot = level.BotOf(trial);
                using Match3Game game = Match3Game.ForTrial(level, trial, bot);
                for (; game.Choose(bot) is Move move; moves++) game.Play(move);
                wins += game.Phase == Phase.Won ? 1 : 0;
                score += game.Score;
            }
            Console.WriteLine($"{level.Name}\t{wins}\t{moves}\t{score}");
        }
    }
}

internal static class Assert
{
    internal static void That(bool fact, object seen = null)
    {
        if (!fact) throw new InvalidOperationException($"This is not so. {seen}");
    }

    internal static void Equal<T>(T expected, T found) => That(Equals(expected, found), $"Expected {expected}, found {found}.");

    internal static T Throws<T>(Action refused) where T : Exception
    {
        try
        {
            refused();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new InvalidOperationException($"No {typeof(T).Name} was thrown.");
    }

    internal static void Refuses(ErrorKind kind, Action refused) => Equal(kind, Throws<PermilleException>(refused).Kind);
}
