#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

[assembly: InternalsVisibleTo("Permille.Tuning")]

namespace Permille
{
    /// <summary>An object that lives in the native library. Dispose of it when it is done with; if you do not, the garbage collector frees it.</summary>
    public abstract class NativeObject : IDisposable
    {
        internal readonly SafeHandle Handle;

        private protected NativeObject(IntPtr handle) : this(new GameHandle(handle))
        {
        }

        private protected NativeObject(SafeHandle handle)
        {
            Handle = handle;
        }

        /// <summary>Frees it. Objects that were made from it stay valid.</summary>
        public void Dispose()
        {
            Handle.Dispose();
            GC.SuppressFinalize(this);
        }

        internal static SafeHandle Of(NativeObject value, string name) => (value ?? throw new ArgumentNullException(name)).Handle;
    }

    internal sealed class GameHandle : SafeHandle
    {
        internal static readonly GameHandle None = new GameHandle(IntPtr.Zero);

        internal GameHandle(IntPtr value) : base(IntPtr.Zero, true) => SetHandle(value);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => Native.permille_free(handle) == ErrorKind.None;
    }

    /// <summary>A text from the library, which must be copied before this thread's next call.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct Reply
    {
        private readonly IntPtr data;
        private readonly UIntPtr length;

        internal byte[] ToBytes()
        {
            var bytes = new byte[checked((int)length)];
            Marshal.Copy(data, bytes, 0, bytes.Length);
            return bytes;
        }

        public override string ToString() => Encoding.UTF8.GetString(ToBytes());

        internal JsonValue ToJson() => JsonValue.Parse(ToString());
    }

    internal static class Interop
    {
        internal static void Check(ErrorKind status)
        {
            if (status == ErrorKind.None) return;
            Native.permille_error_json(out Reply why);
            throw new PermilleException(status, why.ToJson());
        }

        /// <summary>Whether a call worked, where a refusal by the rules is no fault.</summary>
        internal static bool IsAllowed(ErrorKind status)
        {
            if (status == ErrorKind.Invalid || status >= ErrorKind.BadHandle) Check(status);
            return status == ErrorKind.None;
        }

        internal static byte[] Utf8(string text, string name)
        {
            if (text is null) throw new ArgumentNullException(name);
            // C would take it for the end of the text.
            if (text.Contains('\0')) throw new ArgumentException("The text has a NUL character in it. If it came from a file, read that as UTF-8 or UTF-16.", name);
            var bytes = new byte[Encoding.UTF8.GetByteCount(text) + 1];
            Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0);
            return bytes;
        }

        internal static ulong NotNegative(long value, string name) =>
            value >= 0 ? (ulong)value : throw new ArgumentOutOfRangeException(name, value, "It may not be negative.");

        internal static UIntPtr Size(Array array) => (UIntPtr)(uint)array.Length;
    }
}
