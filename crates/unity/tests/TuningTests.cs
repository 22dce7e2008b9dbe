using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Threading;
using Permille;
using Permille.Tuning;
using static Assert;

internal static class TuningTests
{
    private static Study Simulation(long trials) => Study.Parse(
        "{ \"version\": 2, \"kind\": \"simulate\", \"game\": { \"external\": { \"command\": [\"own\"], \"config\": { \"rate\": \"1/4\" } } } }").Set("trials", trials);

    public static void AGameIsPlayedOnThePollingThreadAtMostATrialPastItsBudget()
    {
        int thread = Environment.CurrentManagedThreadId;
        var game = new Own(trial => new TrialResult(trial.Number % 4 == 0, 2)
        {
            Measures = new Dictionary<string, long> { ["\"debt\""] = -3, ["away"] = Environment.CurrentManagedThreadId - thread },
        });
        // This culture's minus sign is no JSON.
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NegativeSign = "\u2212";
        CultureInfo.CurrentCulture = culture;
        using Study study = Simulation(400);
        using StudyJob job = study.Start(game);
        Throws<InvalidOperationException>(() => _ = job.Answer);
        for (long before = 0; !job.Poll(TimeSpan.Zero); before = job.TrialsPlayed) That(job.TrialsPlayed - before <= 1);
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        JsonValue result = job.Answer.Result;
        Equal((100, 800), (result["wins"].AsInt(), result["movesTotal"].AsInt()));
        Equal((-3.0, 0.0), (result["means"]["\"debt\""]["value"].AsDouble(), result["means"]["away"]["value"].AsDouble()));
        Equal(1f, job.Progress.Fraction);

        string folder = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
        job.WriteResults(folder);
        That(File.Exists(Path.Combine(folder, "report.html")));
        Directory.Delete(folder, true);
    }

    public static void ATrialsLuckIsItsSeedsStream()
    {
        using Study study = Simulation(200);
        var game = new Own(trial =>
        {
            using var expected = new SeededRandom(trial.Seed);
            return new TrialResult(trial.Luck.NextUInt32() == expected.NextUInt32() && trial.Config["rate"].AsDouble() == 0.25);
        });
        Equal(200, study.Run(game).Result["wins"].AsInt());
    }

    public static void AnEndlessStudyIsCancelled()
    {
        using Study study = Simulation(1_000_000_000);
        var game = new Own(_ => new TrialResult(true));
        using StudyJob job = study.Start(game);
        while (job.TrialsPlayed < 1000) job.Poll(TimeSpan.FromMilliseconds(1));
        job.Cancel();
        Throws<OperationCanceledException>(() => job.Poll(TimeSpan.FromSeconds(1)));
        using var soon = new CancellationTokenSource(100);
        Throws<OperationCanceledException>(() => study.Run(game, cancellation: soon.Token));
    }

    public static void WhatGoesWrongIsNamed()
    {
        using Study study = Simulation(100);
        using StudyJob job = study.Start(new Own(trial => new TrialResult(trial.Config["rat"].AsBool())));
        That(Throws<KeyNotFoundException>(() => { while (!job.Poll(TimeSpan.FromSeconds(1))) { } }).Message.Contains("rate"));
        Throws<OperationCanceledException>(() => job.Poll(TimeSpan.FromSeconds(1)));
        int calls = 0;
        That(Throws<PermilleException>(() => study.Run(new Own(_ => new TrialResult(true, calls++)))).Message.Contains("not deterministic"));
        That(Throws<PermilleException>(() => study.Run(new Own(_ => throw new ConfigRefusedException("too \"easy\"")))).Message.Contains("too \"easy\""));
        Throws<InvalidOperationException>(() => study.Run());
        Equal("trials", Throws<PermilleException>(() => study.Set("trials", -1).Run()).Path);
        Refuses(ErrorKind.Invalid, () => Study.Load("no such study.json"));
    }

    public static void ABuiltInStudyGivesTheCommandLinesBytes()
    {
        using Study study = Study.Load("config/tables/world-1.json");
        Equal(File.ReadAllText("out/tables/world-1/result.json").TrimEnd(), study.Run().Result.ToString());
    }

    private sealed class Own : IGame
    {
        private readonly Func<Trial, TrialResult> play;

        internal Own(Func<Trial, TrialResult> play) => this.play = play;

        public TrialResult Play(Trial trial) => play(trial);
    }
}
