#nullable enable
using System;
using System.Collections.Generic;
using static Permille.Interop;

namespace Permille
{
    /// <summary>The checked rules of energy, currencies and rewards.</summary>
    public sealed class Progression : NativeObject
    {
        private Progression(IntPtr handle) : base(handle)
        {
        }

        /// <summary>Reads what a study has under <c>game.progression</c>.</summary>
        /// <exception cref="PermilleException">A key or a formula is wrong.</exception>
        public static Progression Parse(string json)
        {
            Check(Native.permille_progression_new(Utf8(json, nameof(json)), out IntPtr rules));
            return new Progression(rules);
        }
    }

    /// <summary>One player of a progression. It reads no clock: tell it of time with <see cref="Wait"/>.</summary>
    public sealed class ProgressionPlayer : NativeObject
    {
        /// <summary>A player at the start.</summary>
        public ProgressionPlayer(Progression rules) : base(Start(rules))
        {
        }

        private ProgressionPlayer(IntPtr handle) : base(handle)
        {
        }

        /// <summary>The time since the start.</summary>
        public TimeSpan Elapsed => TimeSpan.FromTicks(View()["seconds"].AsLong() * TimeSpan.TicksPerSecond);

        /// <summary>The day, from 1.</summary>
        public int Day => View()["day"].AsInt();

        /// <summary>Whether the goal has held.</summary>
        public bool HasWon => View()["hasWon"].AsBool();

        /// <summary>How much they have of a resource.</summary>
        /// <exception cref="PermilleException">There is no such resource.</exception>
        public long this[string resource]
        {
            get
            {
                Check(Native.permille_player_amount(Handle, Utf8(resource, nameof(resource)), out long amount));
                return amount;
            }
        }

        /// <summary>The player as they were saved. The rules may have been retuned since.</summary>
        /// <exception cref="PermilleException">The save is damaged or newer, or holds something that these rules do not have.</exception>
        public static ProgressionPlayer Load(Progression rules, string save)
        {
            Check(Native.permille_player_load(Of(rules, nameof(rules)), Utf8(save, nameof(save)), out IntPtr player));
            return new ProgressionPlayer(player);
        }

        /// <summary>The player as versioned JSON.</summary>
        public string Save()
        {
            Check(Native.permille_player_save(Handle, out Reply save));
            return save.ToString();
        }

        /// <summary>The names of the actions that can be taken now.</summary>
        public IReadOnlyList<string> AvailableActions() => View()["available"].ToArray(name => name.AsString());

        /// <summary>The day on which each milestone was first reached, if it has been.</summary>
        public IReadOnlyList<int?> MilestoneDays() => View()["milestones"].ToArray(day => day.AsOptionalInt());

        /// <summary>Whether an action can be taken now. If it cannot, the refusal is <c>CannotAfford</c>, <c>NotReady</c> or <c>Locked</c>.</summary>
        /// <exception cref="PermilleException">There is no such action.</exception>
        public bool CanTake(string action, out ErrorKind refusal) => IsAllowed(refusal = Native.permille_player_check(Handle, Utf8(action, nameof(action))));

        /// <summary>Takes an action, and says whether its <c>chance</c> came up.</summary>
        /// <exception cref="PermilleException">It cannot be taken now.</exception>
        public bool Take(string action, SeededRandom luck)
        {
            Check(Native.permille_player_take(Handle, Utf8(action, nameof(action)), Of(luck, nameof(luck)), out byte succeeded));
            return succeeded != 0;
        }

        /// <summary>Gives an amount of a resource, or openings of a loot table or a banner, as after a purchase.</summary>
        /// <exception cref="PermilleException">Nothing has that name, or the amount is past its limit.</exception>
        public void Give(string prize, long amount, SeededRandom luck) =>
            Check(Native.permille_player_give(Handle, Utf8(prize, nameof(prize)), amount, Of(luck, nameof(luck))));

        /// <summary>Lets whole seconds pass. Resources regain, and rewards that fall due are paid.</summary>
        public void Wait(long seconds, SeededRandom luck) =>
            Check(Native.permille_player_wait(Handle, NotNegative(seconds, nameof(seconds)), Of(luck, nameof(luck))));

        private static IntPtr Start(Progression rules)
        {
            Check(Native.permille_player_new(Of(rules, nameof(rules)), out IntPtr player));
            return player;
        }

        private JsonValue View()
        {
            Check(Native.permille_player_view(Handle, out Reply view));
            return view.ToJson();
        }
    }
}
