#nullable enable
using System;
using System.Collections.Generic;
using static Permille.Interop;

namespace Permille
{
    /// <summary>Checked loot tables. An opening is of the first.</summary>
    public sealed class LootTable : NativeObject
    {
        private LootTable(IntPtr handle) : base(handle)
        {
        }

        /// <summary>Reads the list that a study has under <c>tables</c>.</summary>
        /// <exception cref="PermilleException">A key is wrong.</exception>
        public static LootTable Parse(string json)
        {
            Check(Native.permille_loot_new(Utf8(json, nameof(json)), out IntPtr loot));
            return new LootTable(loot);
        }

        /// <summary>Opens it, and gives what drops in the order drawn.</summary>
        public IReadOnlyList<(string Item, long Amount)> Open(SeededRandom luck)
        {
            Check(Native.permille_loot_open(Handle, Of(luck, nameof(luck)), out Reply drops));
            return drops.ToJson().ToArray(drop => (drop["item"].AsString(), drop["amount"].AsLong()));
        }
    }

    /// <summary>The checked rules of a banner.</summary>
    public sealed class Banner : NativeObject
    {
        private Banner(IntPtr handle) : base(handle)
        {
        }

        /// <summary>Reads what a study has under <c>game.banner</c>.</summary>
        /// <exception cref="PermilleException">A key is wrong.</exception>
        public static Banner Parse(string json)
        {
            Check(Native.permille_banner_new(Utf8(json, nameof(json)), out IntPtr banner));
            return new Banner(banner);
        }
    }

    /// <summary>One player on one banner.</summary>
    public sealed class Pity : NativeObject
    {
        /// <summary>A player with the banner's starting pity.</summary>
        public Pity(Banner banner) : base(Start(banner))
        {
        }

        private Pity(IntPtr handle) : base(handle)
        {
        }

        /// <summary>All their pulls.</summary>
        public long Pulls => (long)Counts().Pulls;

        /// <summary>The featured prizes that they have won.</summary>
        public long Copies => (long)Counts().Copies;

        /// <summary>The free copies that so many pulls have earned.</summary>
        public long Sparks => (long)Counts().Sparks;

        /// <summary>The pulls since a prize, or since the box was filled.</summary>
        public long PullsSincePrize => (long)Counts().Failures;

        /// <summary>The prizes since a featured one, or the wanted items drawn from this box.</summary>
        public long PrizesSinceFeatured => (long)Counts().Misses;

        /// <summary>The player as they were saved.</summary>
        /// <exception cref="PermilleException">The save is damaged or newer, or its counters are past this banner's guarantees.</exception>
        public static Pity Load(Banner banner, string save)
        {
            Check(Native.permille_pity_load(Of(banner, nameof(banner)), Utf8(save, nameof(save)), out IntPtr pity));
            return new Pity(pity);
        }

        /// <summary>The counters as versioned JSON.</summary>
        public string Save()
        {
            Check(Native.permille_pity_save(Handle, out Reply save));
            return save.ToString();
        }

        /// <summary>Pulls once.</summary>
        public Pull Pull(SeededRandom luck)
        {
            Check(Native.permille_pity_pull(Handle, Of(luck, nameof(luck)), out Pull pull));
            return pull;
        }

        private static IntPtr Start(Banner banner)
        {
            Check(Native.permille_pity_new(Of(banner, nameof(banner)), out IntPtr pity));
            return pity;
        }

        private PityCounts Counts()
        {
            Check(Native.permille_pity_counts(Handle, out PityCounts counts));
            return counts;
        }
    }
}
