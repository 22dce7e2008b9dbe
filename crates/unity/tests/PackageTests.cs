using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Permille;
using UnityEditor;
using UnityEngine;
using static Assert;

internal static class PackageTests
{
    private const BindingFlags All = BindingFlags.Static | BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    /// <summary>IL2CPP compiles ahead of time, so it can call no delegate from C and make no code, and it strips what only reflection uses.</summary>
    public static void NothingNeedsAJustInTimeCompiler()
    {
        MethodInfo[] imports = typeof(Level).Assembly.GetTypes().SelectMany(type => type.GetMethods(All)).Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl)).ToArray();
        That(imports.Length > 50, imports.Length);
        foreach (Type type in imports.SelectMany(method => method.GetParameters()).Select(parameter => parameter.ParameterType))
        {
            Type plain = type.HasElementType ? type.GetElementType() : type;
            That(type == typeof(SafeHandle) || IsBlittable(plain), type);
        }
        foreach (string file in Directory.GetFiles("crates/unity/package/Runtime", "*.cs"))
        {
            string source = File.ReadAllText(file);
            string[] forbidden = { "System.Reflection", "Expressions", "dynamic ", "Activator", "Marshal.PtrToStructure", "unsafe " };
            That(!forbidden.Any(source.Contains), file);
        }
    }

    public static void TheEpisodeSampleIsPlayedThroughItsButtons()
    {
        static void Call(EpisodePlayer player, string message) => typeof(EpisodePlayer).GetMethod(message, All).Invoke(player, null);

        var asset = new TextAsset { text = File.ReadAllText("out/episode/result.json") };
        string[] buttons = { "Hint", "5 more moves", "Next", "Again" };
        var player = new EpisodePlayer { result = asset };
        Call(player, "Start");
        for (int frame = 0; frame < 2000 && GUI.Said?.StartsWith("Level 2", StringComparison.Ordinal) != true; frame++)
        {
            GUI.Pressed = buttons[frame % 4];
            Call(player, "OnGUI");
        }
        GUI.Pressed = null;
        Call(player, "OnGUI");
        string before = GUI.Said;
        Call(player, "OnDestroy");
        player = new EpisodePlayer { result = asset };
        Call(player, "Start");
        Call(player, "OnGUI");
        That(before.StartsWith("Level 2", StringComparison.Ordinal) && before == GUI.Said, before);
    }

    public static void TheTuningSampleFinishesFrameByFrame()
    {
        EditorUtility.Chosen = Path.GetTempFileName();
        File.WriteAllText(EditorUtility.Chosen, File.ReadAllText(Program.GemsStudy).Replace("[800, 500, 200]", "[500], \"tolerancePermille\": 100"));
        TuneGems.Tune();
        while (EditorApplication.update is not null) EditorApplication.update();
        File.Delete(EditorUtility.Chosen);
        That(Debug.Logged.Contains("hit"), Debug.Logged);
    }

    public static void JsonIsReadExactlyOrRefused()
    {
        JsonValue read = JsonValue.Parse("{ \"a\": [9007199254740993, -1.5e2, \"\\ud83d\\ude00\\n\\\"\", true, null, {}, -9223372036854775808] }")["a"];
        Equal((9007199254740993, -150, "😀\n\"", true, true), (read[0].AsLong(), read[1].AsInt(), read[2].AsString(), read[3].AsBool(), read[4].IsNull));
        Equal(("{}", long.MinValue), (read[5].ToString(), read[6].AsLong()));
        foreach (string bad in new[] { "", "{", "[1,]", "[1 2]", "\"\\", "\"\\u12", "{\"a\" 1}", "1 1", "NaN", "1x", new string('[', 100_000) })
        {
            Throws<FormatException>(() => JsonValue.Parse(bad));
        }
    }

    private static bool IsBlittable(Type type) => type.IsEnum || (type.IsPrimitive
        ? type != typeof(bool) && type != typeof(char)
        : type.IsValueType && type.IsLayoutSequential && type.GetFields(All & ~BindingFlags.Static).All(field => IsBlittable(field.FieldType)));
}
