using System;
using Permille;
using static Assert;

internal static class ConformanceTests
{
    private static Difference Check(string keys, IMatch3Engine engine)
    {
        using Level level = Level.Parse($"{{ \"colors\": 5, \"moves\": 6, \"goals\": [{{ \"score\": 90000 }}]{keys.Replace('\'', '"')} }}");
        return Conformance.Of(level).Check(engine);
    }

    public static void APlainEngineConformsToAPlainLevel() => Equal(null, Check("", new GemsConformance()));

    public static void TheRuleThatAnEngineLacksIsNamed()
    {
        const string Top = "'......', '......', '......', '......'";
        foreach ((string keys, string rule) in new[]
        {
            (", 'specials': { 'line': false, 'color': false }", "a bomb special is earned"),
            ($", 'layout': [{Top}, 'jjjjjj']", "`jelly` breaks"),
            (", 'cellValue': 20", "a match clears"),
        })
        {
            Difference found = Check(keys, new GemsConformance());
            That(found?.Rule == rule, found);
        }
    }

    public static void TheRuleThatAnEngineBreaksIsNamed()
    {
        var gems = new GemsConformance();
        Equal("a move that matches nothing is refused", Check("", new Changed((position, move) => gems.Play(position, move) || true)).Rule);
        Difference thrown = Check("", new Changed((position, move) => position[99, 0].Color > 0));
        That(thrown.Exception is IndexOutOfRangeException && thrown.CaseIndex == 0);
        // Its tiles fall two cells at most, so it is right after a match in a row and wrong after one in a column.
        Difference shallow = Check("", new Changed((position, move) =>
        {
            bool isLegal = gems.Play(position, move);
            for (int x = 0; x < position.Width; x++)
            {
                if (position[x, 2].Color is null) (position[x, 2], position[x, 3]) = (position[x, 3], default);
            }
            return isLegal;
        }));
        That(shallow.Rule is "a match clears" or "tiles fall" && shallow.Detail.Contains("should hold") && shallow.Boards.Contains("Expected:"), shallow);
    }

    public static void OtherFilesAreRefused()
    {
        Throws<FormatException>(() => Conformance.Parse("{ \"version\": 2, \"kind\": \"simulate\" }"));
        Throws<NotSupportedException>(() => Conformance.Parse("{ \"version\": 2, \"cases\": [] }"));
        Throws<FormatException>(() => Conformance.Parse("{ \"version\": 1, \"cases\": [], \"ground\": [], \"level\": {} }"));
    }

    private sealed class Changed : IMatch3Engine
    {
        private readonly Func<Position, Move, bool> play;

        internal Changed(Func<Position, Move, bool> play) => this.play = play;

        public bool Play(Position position, Move move) => play(position, move);
    }
}
