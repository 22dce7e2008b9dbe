#nullable enable
using System;
using System.Globalization;
using System.Runtime.InteropServices;
using System.Threading;
using static Permille.Interop;

namespace Permille.Tuning
{
    /// <summary>A study of any kind, which runs in this process.</summary>
    public sealed class Study : NativeObject
    {
        private Study(IntPtr handle) : base(new StudyHandle(handle))
        {
        }

        /// <summary>Reads a study's text. Any files that it names are relative to <paramref name="folder"/>.</summary>
        /// <exception cref="PermilleException">The text is not JSON.</exception>
        public static Study Parse(string json, string folder = "")
        {
            StudyHandle.Check(StudyNative.permille_study_new(Utf8("<study>", "name"), Utf8(json, nameof(json)), Utf8(folder, nameof(folder)), out IntPtr study));
            return new Study(study);
        }

        /// <summary>Reads a study's file.</summary>
        /// <exception cref="PermilleException">It cannot be read, or is not JSON.</exception>
        public static Study Load(string path)
        {
            StudyHandle.Check(StudyNative.permille_study_read(Utf8(path, nameof(path)), out IntPtr study));
            return new Study(study);
        }

        /// <summary>Changes the value at a dotted path to some JSON, as <c>--set</c> does.</summary>
        /// <exception cref="PermilleException">The path matches nothing that it could.</exception>
        public Study Set(string path, string json)
        {
            StudyHandle.Check(StudyNative.permille_study_set(Handle, Utf8(path, nameof(path)), Utf8(json, nameof(json))));
            return this;
        }

        /// <summary>Changes the value at a dotted path to a whole number.</summary>
        public Study Set(string path, long value) => Set(path, value.ToString(CultureInfo.InvariantCulture));

        /// <summary>Starts it. Poll the job until it has an answer.</summary>
        /// <param name="game">Plays the study's <c>external</c> game, in place of its <c>command</c>. A built-in game needs none.</param>
        /// <param name="threads">The threads that search and play built-in games: one for each core unless set. Results do not depend on it.</param>
        public StudyJob Start(IGame? game = null, int threads = 0)
        {
            StudyHandle.Check(StudyNative.permille_job_new(Handle, (uint)NotNegative(threads, nameof(threads)), out IntPtr job));
            return new StudyJob(job, game);
        }

        /// <summary>Runs it to its end on this thread.</summary>
        /// <exception cref="PermilleException">The study is wrong.</exception>
        /// <exception cref="OperationCanceledException">It was cancelled.</exception>
        public Answer Run(IGame? game = null, IProgress<StudyProgress>? progress = null, int threads = 0, CancellationToken cancellation = default)
        {
            using StudyJob job = Start(game, threads);
            for (StudyProgress? reported = null; !job.Poll(TimeSpan.FromMilliseconds(50), true); reported = job.Progress)
            {
                cancellation.ThrowIfCancellationRequested();
                if (job.Progress is StudyProgress now && now != reported) progress?.Report(now);
            }
            return job.Answer;
        }
    }

    /// <summary>Studies have a library of their own, so that a game ships none of their code.</summary>
    internal sealed class StudyHandle : SafeHandle
    {
        internal StudyHandle(IntPtr value) : base(IntPtr.Zero, true) => SetHandle(value);

        public override bool IsInvalid => handle == IntPtr.Zero;

        internal static void Check(ErrorKind status)
        {
            if (status == ErrorKind.None) return;
            if (status == ErrorKind.Cancelled) throw new OperationCanceledException("The study was cancelled.");
            StudyNative.permille_error_json(out Reply why);
            throw new PermilleException(status, why.ToJson());
        }

        protected override bool ReleaseHandle() => StudyNative.permille_free(handle) == ErrorKind.None;
    }
}
