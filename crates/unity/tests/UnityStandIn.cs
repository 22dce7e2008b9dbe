// Just enough of Unity for the samples to be compiled and driven. It shows nothing of how Unity itself behaves.
using System;
using System.Collections;
using System.Collections.Generic;

namespace UnityEngine
{
    public class MonoBehaviour
    {
        public void StartCoroutine(IEnumerator routine)
        {
            while (routine.MoveNext())
            {
            }
        }
    }

    public sealed class TextAsset
    {
        public string text;
    }

    public struct Color
    {
        public static readonly Color red, yellow, green, cyan, blue, magenta, white, gray, black;
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height)
        {
        }
    }

    public static class GUI
    {
        internal static string Pressed, Said;

        public static bool enabled { get; set; }

        public static Color backgroundColor { get; set; }

        public static void Label(Rect place, string text) => Said = text;

        public static bool Button(Rect place, string text) => text == Pressed;
    }

    public static class PlayerPrefs
    {
        private static readonly Dictionary<string, object> Kept = new Dictionary<string, object>();

        public static int GetInt(string key) => (int)Kept.GetValueOrDefault(key, 0);

        public static string GetString(string key) => (string)Kept.GetValueOrDefault(key, "");

        public static void SetInt(string key, int value) => Kept[key] = value;

        public static void SetString(string key, string value) => Kept[key] = value;
    }

    public static class Debug
    {
        internal static string Logged;

        public static void Log(object message) => Logged = message.ToString();
    }
}

namespace UnityEditor
{
    [AttributeUsage(AttributeTargets.Method)]
    public sealed class MenuItemAttribute : Attribute
    {
        public MenuItemAttribute(string path)
        {
        }
    }

    public static class EditorApplication
    {
        public delegate void CallbackFunction();

        public static CallbackFunction update { get; set; }
    }

    public static class EditorUtility
    {
        internal static string Chosen;

        public static string OpenFilePanel(string title, string folder, string extension) => Chosen;

        public static bool DisplayCancelableProgressBar(string title, string info, float progress) => false;

        public static void ClearProgressBar()
        {
        }
    }
}
