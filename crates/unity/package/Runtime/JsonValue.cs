#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Permille
{
    /// <summary>A value of a config or a result, which cannot be changed. It uses no reflection, and rounds no whole number.</summary>
    public sealed class JsonValue
    {
        private const int MaxDepth = 200;
        private static readonly JsonValue Null = new JsonValue(null, "null", 0, 4);

        // Null, a bool, a string, a long, a double, a list or a dictionary.
        private readonly object? value;
        private readonly string source;
        private readonly int start;
        private readonly int length;

        private JsonValue(object? value, string source, int start, int length)
        {
            (this.value, this.source, this.start, this.length) = (value, source, start, length);
        }

        /// <summary>Whether it is <c>null</c>.</summary>
        public bool IsNull => value is null;

        /// <summary>The items of a list.</summary>
        public IReadOnlyList<JsonValue> Items => value as List<JsonValue> ?? throw IsNot("a list");

        /// <summary>The members of an object.</summary>
        public IReadOnlyDictionary<string, JsonValue> Members => value as Dictionary<string, JsonValue> ?? throw IsNot("an object");

        /// <summary>A member of an object.</summary>
        /// <exception cref="KeyNotFoundException">It has none of that name.</exception>
        public JsonValue this[string key] => Members.TryGetValue(key, out JsonValue member)
            ? member
            : throw new KeyNotFoundException($"There is no key `{key}`. The keys are: {string.Join(", ", Members.Keys)}.");

        /// <summary>An item of a list.</summary>
        public JsonValue this[int index] => Items[index];

        /// <summary>Reads plain JSON, as Permille writes it.</summary>
        /// <exception cref="FormatException">The text is not JSON.</exception>
        public static JsonValue Parse(string json)
        {
            var reader = new Reader(json ?? throw new ArgumentNullException(nameof(json)));
            JsonValue read = reader.ReadValue(0);
            return reader.IsAtEnd() ? read : throw reader.Expected("the end");
        }

        /// <summary>A member of an object, or a JSON <c>null</c> if it has none of that name.</summary>
        public JsonValue Optional(string key) => Members.TryGetValue(key, out JsonValue member) ? member : Null;

        /// <summary>It as text.</summary>
        public string AsString() => value as string ?? throw IsNot("text");

        /// <summary>It as true or false.</summary>
        public bool AsBool() => value as bool? ?? throw IsNot("true or false");

        /// <summary>It as a whole number.</summary>
        public long AsLong() => value switch
        {
            long whole => whole,
            double number when number == Math.Floor(number) && Math.Abs(number) < 9e15 => (long)number,
            _ => throw IsNot("a whole number"),
        };

        /// <summary>It as a whole number of 32 bits.</summary>
        public int AsInt() => checked((int)AsLong());

        /// <summary>It as a number. A fraction such as <c>"23/20"</c> will do.</summary>
        public double AsDouble()
        {
            if (value is long whole) return whole;
            if (value is double number) return number;
            string[] parts = (value as string)?.Split('/') ?? throw IsNot("a number");
            double Part(int at) => double.TryParse(parts[at], NumberStyles.Float, CultureInfo.InvariantCulture, out double part) ? part : throw IsNot("a number");
            return parts.Length == 1 ? Part(0) : parts.Length == 2 ? Part(0) / Part(1) : throw IsNot("a number");
        }

        /// <summary>It as JSON.</summary>
        public override string ToString() => source.Substring(start, length);

        internal int? AsOptionalInt() => IsNull ? (int?)null : AsInt();

        internal T AsEnum<T>() where T : struct => (T)Enum.Parse(typeof(T), AsString(), true);

        internal T[] ToArray<T>(Func<JsonValue, T> convert)
        {
            var items = new T[Items.Count];
            for (int at = 0; at < items.Length; at++) items[at] = convert(Items[at]);
            return items;
        }

        internal static StringBuilder Quote(StringBuilder into, string text)
        {
            into.Append('"');
            foreach (char letter in text)
            {
                if (letter < ' ' || letter == '"' || letter == '\\') into.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture));
                else into.Append(letter);
            }
            return into.Append('"');
        }

        private InvalidCastException IsNot(string what) =>
            new InvalidCastException($"Expected {what}, found {source.Substring(start, Math.Min(length, 60))}.");

        private sealed class Reader
        {
            private readonly string text;
            private int at;

            internal Reader(string text)
            {
                this.text = text;
                at = text.StartsWith('\uFEFF') ? 1 : 0;
            }

            internal FormatException Expected(string what) => new FormatException($"This is not JSON: expected {what} at character {at + 1}.");

            internal bool IsAtEnd()
            {
                while (at < text.Length && text[at] <= ' ') at++;
                return at == text.Length;
            }

            internal JsonValue ReadValue(int depth)
            {
                if (IsAtEnd() || depth > MaxDepth) throw Expected(depth > MaxDepth ? "less nesting" : "a value");
                int start = at;
                object? value = text[at] switch
                {
                    '{' => ReadObject(depth),
                    '[' => ReadList(depth),
                    '"' => ReadString(),
                    _ => ReadWord(),
                };
                return new JsonValue(value, text, start, at - start);
            }

            private bool Takes(char letter)
            {
                bool isNext = !IsAtEnd() && text[at] == letter;
                if (isNext) at++;
                return isNext;
            }

            private void Take(char letter)
            {
                if (!Takes(letter)) throw Expected($"`{letter}`");
            }

            private Dictionary<string, JsonValue> ReadObject(int depth)
            {
                var members = new Dictionary<string, JsonValue>();
                Take('{');
                while (!Takes('}'))
                {
                    if (members.Count > 0) Take(',');
                    string key = ReadString();
                    Take(':');
                    members[key] = ReadValue(depth + 1);
                }
                return members;
            }

            private List<JsonValue> ReadList(int depth)
            {
                var items = new List<JsonValue>();
                Take('[');
                while (!Takes(']'))
                {
                    if (items.Count > 0) Take(',');
                    items.Add(ReadValue(depth + 1));
                }
                return items;
            }

            private string ReadString()
            {
                Take('"');
                StringBuilder? before = null;
                for (int start = at; at < text.Length; at++)
                {
                    if (text[at] == '"')
                    {
                        string rest = text.Substring(start, at++ - start);
                        return before?.Append(rest).ToString() ?? rest;
                    }
                    if (text[at] != '\\') continue;
                    (before ??= new StringBuilder()).Append(text, start, at - start).Append(ReadEscape());
                    start = at + 1;
                }
                throw Expected("`\"`");
            }

            private char ReadEscape()
            {
                int simple = ++at < text.Length ? "\"\\/bfnrt".IndexOf(text[at]) : -1;
                if (simple >= 0) return "\"\\/\b\f\n\r\t"[simple];
                if (at + 4 >= text.Length || text[at] != 'u'
                    || !ushort.TryParse(text.AsSpan(at + 1, 4), NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out ushort code))
                {
                    throw Expected("an escape");
                }
                at += 4;
                return (char)code;
            }

            private object? ReadWord()
            {
                int start = at;
                long digits = 0;
                while (at < text.Length && at - start < 18 && text[at] >= '0' && text[at] <= '9') digits = 10 * digits + (text[at++] - '0');
                int end = at;
                while (at < text.Length && (char.IsLetterOrDigit(text[at]) || text[at] == '-' || text[at] == '+' || text[at] == '.')) at++;
                if (at == end && at > start) return digits;
                string word = text.Substring(start, at - start);
                if (word == "null") return null;
                if (word == "true" || word == "false") return word == "true";
                if (long.TryParse(word, NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out long whole)) return whole;
                if (double.TryParse(word, NumberStyles.Float, CultureInfo.InvariantCulture, out double number) && double.IsFinite(number)) return number;
                at = start;
                throw Expected("a value");
            }
        }
    }
}
