#nullable enable
using System;

namespace Permille
{
    /// <summary>Something that the rules refused, or that is wrong with a level, a config or a save. Whatever threw it has changed nothing.</summary>
    public sealed class PermilleException : Exception
    {
        internal PermilleException(ErrorKind kind, JsonValue error) : base(error["text"].AsString())
        {
            Kind = kind;
            Reason = error["message"].AsString();
            Path = error["path"].AsString();
            Help = error["help"].IsNull ? null : error["help"].AsString();
            Line = error["line"].AsOptionalInt();
            Column = error["column"].AsOptionalInt();
        }

        /// <summary>What kind of refusal it is, for code to match on.</summary>
        public ErrorKind Kind { get; }

        /// <summary>What is wrong, without the place and the help that the message also has.</summary>
        public string Reason { get; }

        /// <summary>What to do about it.</summary>
        public string? Help { get; }

        /// <summary>The dotted path to the value at fault; empty if there is none.</summary>
        public string Path { get; }

        /// <summary>Its line, from 1.</summary>
        public int? Line { get; }

        /// <summary>Its column, from 1.</summary>
        public int? Column { get; }
    }
}
