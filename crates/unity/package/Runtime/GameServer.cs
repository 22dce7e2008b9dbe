#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;

namespace Permille
{
    /// <summary>Serves a game of your own to the command line, as the <c>command</c> of an <c>external</c> game.</summary>
    public static class GameServer
    {
        /// <summary>Answers on standard input and output until the input ends. Meanwhile, what the game writes to the console goes to standard error.</summary>
        public static void Serve(IGame game)
        {
            var utf8 = new UTF8Encoding(false);
            using var input = new StreamReader(Console.OpenStandardInput(), utf8);
            using var output = new StreamWriter(Console.OpenStandardOutput(), utf8);
            TextWriter console = Console.Out;
            Console.SetOut(Console.Error);
            try
            {
                Serve(game, input, output);
            }
            finally
            {
                Console.SetOut(console);
            }
        }

        /// <summary>The same with any reader and writer.</summary>
        public static void Serve(IGame game, TextReader input, TextWriter output)
        {
            if (input is null || output is null) throw new ArgumentNullException(input is null ? nameof(input) : nameof(output));
            var player = new TrialPlayer(game ?? throw new ArgumentNullException(nameof(game)));
            var sinceFlush = System.Diagnostics.Stopwatch.StartNew();
            while (input.ReadLine() is string request)
            {
                for (player.Begin(request); player.HasTrials;)
                {
                    player.PlayNext();
                    // The study's time limit is for each trial, so a slow game must not keep its answers back.
                    if (player.HasTrials && sinceFlush.ElapsedMilliseconds < 100) continue;
                    output.Write(player.TakeLines());
                    output.Flush();
                    sinceFlush.Restart();
                }
            }
        }
    }

    /// <summary>Plays the trials of the protocol's requests one at a time, so that a frame can stop between any two.</summary>
    internal sealed class TrialPlayer
    {
        private static readonly string[] Outcomes = { "loss", "win", "draw", "unfinished" };
        private readonly IGame game;
        private readonly StringBuilder lines = new StringBuilder();
        private IReadOnlyList<JsonValue> trials = Array.Empty<JsonValue>();
        private Trial? trial;
        private int next;

        internal TrialPlayer(IGame game)
        {
            this.game = game;
        }

        internal bool HasTrials => next < trials.Count;

        internal void Begin(string line)
        {
            JsonValue request = JsonValue.Parse(line);
            if (request["version"].AsInt() != 1) throw new NotSupportedException("The study is from a later release of Permille than this package.");
            if (request.Optional("trials").IsNull) throw new NotSupportedException("An IGame plays trials and designs no levels. Tune its levels with a `calibrate` study.");
            trial ??= new Trial(request, request, 0);
            (trial.Config, trial.Player, trial.TurnLimit) = (request["config"], request["player"], request["turnLimit"].AsInt());
            (trials, next) = (request["trials"].Items, 0);
        }

        internal void PlayNext()
        {
            JsonValue asked = trials[next++];
            trial!.Restart((uint)asked["seed"].AsLong(), asked["trial"].AsLong());
            try
            {
                Write(trial.Number, game.Play(trial));
            }
            catch (ConfigRefusedException refusal)
            {
                JsonValue.Quote(lines.Append("{\"error\":"), refusal.Message).Append("}\n");
                next = trials.Count;
            }
        }

        internal string TakeLines()
        {
            string text = lines.ToString();
            lines.Clear();
            return text;
        }

        private void Write(long number, TrialResult result)
        {
            Append("{\"trial\":", number).Append(",\"outcome\":\"").Append(Outcomes[(int)result.Outcome]).Append('"');
            Append(",\"moves\":", result.Moves);
            if (result.ProgressPermille != 0) Append(",\"progressPermille\":", result.ProgressPermille);
            if (result.Score is long score) Append(",\"score\":", score);
            if (result.Measures?.Count > 0)
            {
                string before = ",\"measures\":{";
                foreach (KeyValuePair<string, long> measure in result.Measures)
                {
                    JsonValue.Quote(lines.Append(before), measure.Key);
                    Append(":", measure.Value);
                    before = ",";
                }
                lines.Append('}');
            }
            lines.Append("}\n");
        }

        // Some cultures have a minus sign of their own.
        private StringBuilder Append(string key, long number) => lines.Append(key).Append(number.ToString(CultureInfo.InvariantCulture));
    }
}
