#nullable enable
using System;
using System.Collections.Generic;
using static Permille.Interop;

namespace Permille
{
    /// <summary>A game of your own, which studies can measure and tune.</summary>
    public interface IGame
    {
        /// <summary>Plays one game to its end. It must take all its randomness from the trial, and keep nothing for the next.</summary>
        /// <exception cref="ConfigRefusedException">Throw this if the config makes no sense. Calibration then passes that setting over.</exception>
        TrialResult Play(Trial trial);
    }

    /// <summary>Says that a game cannot be played with this config.</summary>
    public sealed class ConfigRefusedException : Exception
    {
        /// <summary>With the reason, which the study shows.</summary>
        public ConfigRefusedException(string message) : base(message)
        {
        }
    }

    /// <summary>One game to play. The object is used again for the next, so do not keep it.</summary>
    public sealed class Trial
    {
        private static readonly byte[] World = Utf8("world", "purpose");
        private SeededRandom? luck;
        private bool isLuckStarted;

        /// <summary>A trial to play outside any study, as in a test.</summary>
        public Trial(JsonValue config, JsonValue player, uint seed, long number = 0, int turnLimit = 10_000)
        {
            (Config, Player, Seed, Number, TurnLimit) = (config, player, seed, number, turnLimit);
        }

        /// <summary>The study's <c>config</c>, with the knobs' values in it.</summary>
        public JsonValue Config { get; internal set; }

        /// <summary>One of the study's <c>players</c>, without its <c>weight</c>.</summary>
        public JsonValue Player { get; internal set; }

        /// <summary>It is the same at every setting, so that settings meet the same luck.</summary>
        public uint Seed { get; private set; }

        /// <summary>Its number.</summary>
        public long Number { get; private set; }

        /// <summary>The moves after which a game should be stopped as unfinished.</summary>
        public int TurnLimit { get; internal set; }

        /// <summary>A stream of this seed, for a game that has no generator of its own. Do not dispose of it.</summary>
        public SeededRandom Luck
        {
            get
            {
                luck ??= new SeededRandom(0);
                if (!isLuckStarted) Check(Native.permille_stream_restart(luck.Handle, Seed, World, -1, 0));
                isLuckStarted = true;
                return luck;
            }
        }

        /// <summary>Makes it another trial of the same config and player.</summary>
        public void Restart(uint seed, long number) => (Seed, Number, isLuckStarted) = (seed, number, false);
    }

    /// <summary>How a trial ended.</summary>
    public enum Outcome
    {
        /// <summary>The player lost by the game's own rules.</summary>
        Loss,

        /// <summary>The player won.</summary>
        Win,

        /// <summary>Nobody won.</summary>
        Draw,

        /// <summary>Play was stopped with nothing decided, as at the turn limit.</summary>
        Unfinished,
    }

    /// <summary>What came of a trial.</summary>
    public struct TrialResult
    {
        /// <summary>A win or a loss, after so many moves.</summary>
        public TrialResult(bool won, int moves = 0) : this()
        {
            (Outcome, Moves) = (won ? Outcome.Win : Outcome.Loss, moves);
        }

        /// <summary>How it ended.</summary>
        public Outcome Outcome { get; set; }

        /// <summary>The moves that were made.</summary>
        public int Moves { get; set; }

        /// <summary>The score, in a game that keeps one.</summary>
        public long? Score { get; set; }

        /// <summary>How near a loss came, from 0 to 1000. From 900 it is a near miss.</summary>
        public int ProgressPermille { get; set; }

        /// <summary>Other numbers by name, with the same names in every trial. Use milliseconds or cents for fractions.</summary>
        public IReadOnlyDictionary<string, long>? Measures { get; set; }
    }
}
