#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using static Permille.Interop;

namespace Permille
{
    /// <summary>How a large amount is written.</summary>
    public enum Notation
    {
        /// <summary>As in <c>1.23M</c>.</summary>
        Suffix,

        /// <summary>As in <c>1.23e6</c>.</summary>
        Scientific,

        /// <summary>In Chinese units.</summary>
        Chinese,
    }

    /// <summary>An amount of an idle game's money, which may be past the range of a double.</summary>
    public readonly struct Amount
    {
        private readonly string? text;

        internal Amount(string text)
        {
            this.text = text;
        }

        /// <summary>The nearest double, or infinity.</summary>
        public double ToDouble() => double.TryParse(ToString(), NumberStyles.Float, CultureInfo.InvariantCulture, out double value) ? value : double.PositiveInfinity;

        /// <summary>The amount to so many digits, such as <c>1.23M</c>.</summary>
        public string ToShortString(Notation notation = Notation.Suffix, int digits = 3)
        {
            Check(Native.permille_amount_short(Utf8(ToString(), "amount"), Utf8(notation.ToString(), nameof(notation)), (uint)NotNegative(digits, nameof(digits)), out Reply brief));
            return brief.ToString();
        }

        /// <summary>The amount with all its digits: <c>1234.5</c>, or <c>1.2345e400</c>.</summary>
        public override string ToString() => text ?? "0";
    }

    /// <summary>The checked rules of an idle game.</summary>
    public sealed class Economy : NativeObject
    {
        private Economy(IntPtr handle) : base(handle)
        {
            Check(Native.permille_economy_items(Handle, out Reply items));
            Items = items.ToJson().ToArray(name => name.AsString());
        }

        /// <summary>The names of the items, in order.</summary>
        public IReadOnlyList<string> Items { get; }

        /// <summary>Reads what a study has under <c>economy</c>.</summary>
        /// <exception cref="PermilleException">A key is wrong.</exception>
        public static Economy Parse(string json)
        {
            Check(Native.permille_economy_new(Utf8(json, nameof(json)), out IntPtr economy));
            return new Economy(economy);
        }
    }

    /// <summary>A copy of an idle game's books.</summary>
    public sealed class IdleBooks
    {
        private readonly JsonValue json;

        internal IdleBooks(JsonValue json)
        {
            this.json = json;
        }

        /// <summary>What can be spent.</summary>
        public Amount Bank => Read("bank");

        /// <summary>What has been earned since the last reset.</summary>
        public Amount Earned => Read("earned");

        /// <summary>What has been earned in all runs.</summary>
        public Amount Lifetime => Read("lifetime");

        /// <summary>The idle income a second.</summary>
        public Amount Income => Read("income");

        /// <summary>What a click pays on average.</summary>
        public Amount ClickValue => Read("clickValue");

        /// <summary>The prestige points held.</summary>
        public Amount Points => Read("points");

        /// <summary>What those points multiply all income by.</summary>
        public Amount Multiplier => Read("multiplier");

        /// <summary>The points that would be held after a reset now.</summary>
        public Amount PointsAfterReset => Read("pointsAfterReset");

        /// <summary>The names of the milestones whose goals are met now.</summary>
        public IReadOnlyList<string> Milestones => json["milestones"].ToArray(name => name.AsString());

        private Amount Read(string key) => new Amount(json[key].AsString());
    }

    /// <summary>An idle game in progress. It reads no clock: the caller gives times.</summary>
    public sealed class IdleRun : NativeObject
    {
        /// <summary>A new game.</summary>
        public IdleRun(Economy economy, DateTimeOffset now) : base(Start(economy, now))
        {
        }

        private IdleRun(IntPtr handle) : base(handle)
        {
        }

        /// <summary>The game as it was saved. The rules may have been retuned, or have gained items.</summary>
        /// <exception cref="PermilleException">The save is damaged or newer, or holds something that these rules do not have.</exception>
        public static IdleRun Load(Economy economy, string save)
        {
            Check(Native.permille_run_load(Of(economy, nameof(economy)), Utf8(save, nameof(save)), out IntPtr run));
            return new IdleRun(run);
        }

        /// <summary>The game as versioned JSON.</summary>
        public string Save()
        {
            Check(Native.permille_run_save(Handle, out Reply save));
            return save.ToString();
        }

        /// <summary>A copy of the books.</summary>
        public IdleBooks ReadBooks()
        {
            Check(Native.permille_run_view(Handle, out Reply view));
            return new IdleBooks(view.ToJson());
        }

        /// <summary>Lets time pass in play, to the nearest microsecond.</summary>
        public void Advance(TimeSpan elapsed) => Check(Native.permille_run_advance(Handle, Micros(elapsed, nameof(elapsed))));

        /// <summary>Pays for the time away, and returns the sum. No moment is paid twice.</summary>
        public Amount Resume(DateTimeOffset now) => AmountOf(Native.permille_run_resume(Handle, Micros(now - DateTimeOffset.UnixEpoch, nameof(now)), out Reply pay), pay);

        /// <summary>Clicks some times, each for the mean value, and returns the pay.</summary>
        public Amount Click(long times = 1) => AmountOf(Native.permille_run_click(Handle, NotNegative(times, nameof(times)), out Reply pay), pay);

        /// <summary>Clicks once for a random drop, and gives its place in the loot table and its pay; nothing if the economy has no loot.</summary>
        public (int Drop, Amount Pay)? ClickForLoot(SeededRandom luck)
        {
            Check(Native.permille_run_click_for_loot(Handle, Of(luck, nameof(luck)), out Reply json));
            JsonValue found = json.ToJson();
            return found.IsNull ? ((int, Amount)?)null : (found["drop"].AsInt(), new Amount(found["pay"].AsString()));
        }

        /// <summary>How many of an item are owned.</summary>
        public long Owned(string item) => CountOf(Native.permille_run_owned(Handle, Utf8(item, nameof(item)), out ulong count), count);

        /// <summary>The most of an item that can be bought now.</summary>
        public long Affordable(string item) => CountOf(Native.permille_run_affordable(Handle, Utf8(item, nameof(item)), out ulong count), count);

        /// <summary>What so many more of an item cost.</summary>
        public Amount Cost(string item, long count = 1) =>
            AmountOf(Native.permille_run_cost(Handle, Utf8(item, nameof(item)), NotNegative(count, nameof(count)), out Reply cost), cost);

        /// <summary>Buys some of an item, and returns their cost.</summary>
        /// <exception cref="PermilleException">The bank is short, or so many are not for sale.</exception>
        public Amount Buy(string item, long count = 1) =>
            AmountOf(Native.permille_run_buy(Handle, Utf8(item, nameof(item)), NotNegative(count, nameof(count)), out Reply cost), cost);

        /// <summary>Sells some of an item, and returns the refund.</summary>
        /// <exception cref="PermilleException">The player has fewer.</exception>
        public Amount Sell(string item, long count = 1) =>
            AmountOf(Native.permille_run_sell(Handle, Utf8(item, nameof(item)), NotNegative(count, nameof(count)), out Reply refund), refund);

        /// <summary>Starts again, keeping points and lifetime earnings but no assets.</summary>
        public void Reset() => Check(Native.permille_run_reset(Handle));

        private static ulong Micros(TimeSpan time, string name) => (NotNegative(time.Ticks, name) + 5) / 10;

        private static Amount AmountOf(ErrorKind status, Reply text)
        {
            Check(status);
            return new Amount(text.ToString());
        }

        private static long CountOf(ErrorKind status, ulong count)
        {
            Check(status);
            return (long)Math.Min(count, long.MaxValue);
        }

        private static IntPtr Start(Economy economy, DateTimeOffset now)
        {
            Check(Native.permille_run_new(Of(economy, nameof(economy)), Micros(now - DateTimeOffset.UnixEpoch, nameof(now)), out IntPtr run));
            return run;
        }
    }
}
