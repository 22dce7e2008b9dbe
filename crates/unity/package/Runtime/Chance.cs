#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Permille.Interop;

namespace Permille
{
    /// <summary>A generator whose draws are the same on every machine and in every language, and never change.</summary>
    public sealed class SeededRandom : NativeObject
    {
        /// <summary>Stream number <paramref name="index"/> of those that a seed gives to a purpose. <paramref name="number"/> picks one of a numbered family, such as a stream for each player.</summary>
        public SeededRandom(ulong seed, string purpose = "world", long index = 0, uint? number = null) : base(Start(seed, purpose, index, number))
        {
        }

        private SeededRandom(IntPtr handle) : base(handle)
        {
        }

        /// <summary>The stream that <see cref="Save"/> gave this text for.</summary>
        /// <exception cref="PermilleException">It gave it for none.</exception>
        public static SeededRandom Load(string save)
        {
            Check(Native.permille_stream_load(Utf8(save, nameof(save)), out IntPtr stream));
            return new SeededRandom(stream);
        }

        /// <summary>Its state as versioned text.</summary>
        public string Save()
        {
            Check(Native.permille_stream_save(Handle, out Reply save));
            return save.ToString();
        }

        /// <summary>The next 32 bits.</summary>
        public uint NextUInt32()
        {
            Check(Native.permille_stream_next(Handle, out uint bits));
            return bits;
        }

        /// <summary>A number from 0 to one less than <paramref name="count"/>; 0 when that is 0.</summary>
        public int Below(int count)
        {
            Check(Native.permille_stream_below(Handle, NotNegative(count, nameof(count)), out ulong number));
            return (int)number;
        }

        /// <summary>A number from <paramref name="low"/> to <paramref name="high"/>, both included.</summary>
        public long Between(long low, long high)
        {
            Check(Native.permille_stream_between(Handle, low, high, out long number));
            return number;
        }

        /// <inheritdoc cref="Between(long, long)"/>
        public int Between(int low, int high) => (int)Between((long)low, high);

        /// <summary>True, <paramref name="hits"/> times in <paramref name="outOf"/>.</summary>
        public bool Odds(int hits, int outOf)
        {
            Check(Native.permille_stream_odds(Handle, (uint)NotNegative(hits, nameof(hits)), (uint)NotNegative(outOf, nameof(outOf)), out byte hit));
            return hit != 0;
        }

        /// <summary>An index with chance in proportion to its weight; -1 when all are 0.</summary>
        public int Weighted(params uint[] weights)
        {
            Check(Native.permille_stream_weighted(Handle, weights ?? throw new ArgumentNullException(nameof(weights)), Size(weights), out long index));
            return (int)index;
        }

        /// <summary>Puts a list in an order chosen evenly among all orders.</summary>
        public void Shuffle<T>(IList<T> items)
        {
            for (int at = 0; at < (items ?? throw new ArgumentNullException(nameof(items))).Count - 1; at++)
            {
                int other = at + Below(items.Count - at);
                (items[at], items[other]) = (items[other], items[at]);
            }
        }

        private static IntPtr Start(ulong seed, string purpose, long index, uint? number)
        {
            Check(Native.permille_stream_new(seed, Utf8(purpose, nameof(purpose)), number ?? -1L, NotNegative(index, nameof(index)), out IntPtr stream));
            return stream;
        }
    }

    /// <summary>Whose reading of dice notation to follow.</summary>
    public enum DiceDialect
    {
        /// <summary>Permille's own.</summary>
        Default,

        /// <summary>Roll20's.</summary>
        Roll20,

        /// <summary>Foundry's.</summary>
        Foundry,
    }

    /// <summary>A checked dice expression.</summary>
    public sealed class Dice : NativeObject
    {
        private Dice(IntPtr handle) : base(handle)
        {
        }

        /// <summary>Reads an expression such as <c>4d6kh3</c>.</summary>
        /// <exception cref="PermilleException">It is no expression.</exception>
        public static Dice Parse(string text, DiceDialect dialect = DiceDialect.Default)
        {
            Check(Native.permille_dice_new(Utf8(text, nameof(text)), Utf8(dialect.ToString(), nameof(dialect)), out IntPtr dice));
            return new Dice(dice);
        }

        /// <summary>Rolls it.</summary>
        public long Roll(SeededRandom luck)
        {
            Check(Native.permille_dice_roll(Handle, Of(luck, nameof(luck)), out long total));
            return total;
        }
    }

    /// <summary>A designer's formula. Its arithmetic is exact, and each input is read as the decimal that it is written as, so 0.1 is a tenth.</summary>
    public sealed class Formula : NativeObject
    {
        private Formula(IntPtr handle) : base(handle)
        {
        }

        /// <summary>Reads a formula that may name these inputs.</summary>
        /// <exception cref="PermilleException">It is no formula, or names something else.</exception>
        public static Formula Parse(string text, params string[] inputs)
        {
            Check(Native.permille_formula_new(Utf8(text, nameof(text)), Utf8(string.Join(",", inputs), nameof(inputs)), out IntPtr formula));
            return new Formula(formula);
        }

        /// <summary>The float nearest to its value, for a value of each input in order. One with dice in it needs a stream.</summary>
        /// <exception cref="PermilleException">It fails, as by dividing by zero.</exception>
        public double Evaluate(double[] values, SeededRandom? luck = null) => ValueOf(values, luck).Nearest;

        /// <summary>Its exact value rounded down, as a study takes damage or a reward.</summary>
        /// <exception cref="PermilleException">It fails, as by dividing by zero.</exception>
        /// <exception cref="OverflowException">The value has more than 64 bits.</exception>
        public long EvaluateFloor(double[] values, SeededRandom? luck = null)
        {
            Value value = ValueOf(values, luck);
            return value.Fits != 0 ? value.Floor : throw new OverflowException("The formula's value has more than 64 bits.");
        }

        /// <summary>Its exact value as text, such as <c>553/40</c>.</summary>
        /// <exception cref="PermilleException">It fails, as by dividing by zero.</exception>
        public string EvaluateExact(double[] values, SeededRandom? luck = null)
        {
            Check(Native.permille_formula_exact(Handle, values ?? throw new ArgumentNullException(nameof(values)), Size(values), OrNone(luck), out Reply text));
            return text.ToString();
        }

        private static SafeHandle OrNone(SeededRandom? luck) => luck?.Handle ?? GameHandle.None;

        private Value ValueOf(double[] values, SeededRandom? luck)
        {
            Check(Native.permille_formula_evaluate(Handle, values ?? throw new ArgumentNullException(nameof(values)), Size(values), OrNone(luck), out Value value));
            return value;
        }
    }
}
