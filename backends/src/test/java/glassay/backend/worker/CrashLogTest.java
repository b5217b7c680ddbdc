package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.script.Diagnostic;
import org.junit.jupiter.api.Test;

class CrashLogTest {
    private static final String BANNER = """
            # A fatal error has been detected by the Java Runtime Environment:
            #
            #  SIGBUS (0x7) at pc=0x0000ffff93e0d144, pid=15714, tid=15715
            #
            # Problematic frame:
            # C  [libc.so.6+0x9d144]
            #
            """;

    @Test
    void aFewFramesLeadFromALibraryWithoutSymbolsToThePort() {
        Diagnostic diagnostic = new CrashLog(BANNER + """

                        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
                        C  [libc.so.6+0x9d144]
                        C  [swrast_dri.so+0x61499c]
                        C  [swrast_dri.so+0xc2e5e8]
                        C  [libport.so+0x152c4]  upload(JNIEnv_*, int)+0xac
                        C  [liblwjgl.so+0x68054]
                        j  com.sun.jsr239.GL10Impl.upload(I)V+0
                        V  [libjvm.so+0x8a5f7c]  JVM_InvokeMethod+0x10c

                        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
                        j  com.sun.jsr239.GL10Impl.upload(I)V+0
                        J 61% c2 com.sun.jsr239.GL10Impl.glFlush()V (10 bytes) @ 0x0000ffff694de0f8
                        v  ~StubRoutines::call_stub
                        J 594  jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Ljava/lang/Object;)V
                        j  glassay.agent.CallReplayer.make(Lglassay/agent/DecodedCall;)Ljava/lang/Object;+69
                        """).diagnostic();

        assertThat(diagnostic.frames())
                .containsExactly(
                        "libc.so.6+0x9d144",
                        "swrast_dri.so+0x61499c",
                        "upload+0xac (libport.so+0x152c4)",
                        "com.sun.jsr239.GL10Impl.upload",
                        "com.sun.jsr239.GL10Impl.glFlush");
        assertThat(diagnostic.trace())
                .contains("swrast_dri.so+0xc2e5e8")
                .doesNotContain("glassay.agent", "jdk.internal", "libjvm");
    }

    @Test
    void theBannerAloneGivesTheSignalAndOneFrame() {
        Diagnostic diagnostic =
                new CrashLog(CrashLog.bannerIn("#  SIGILL (0x4)\n" + BANNER).orElseThrow()).diagnostic();

        assertThat(diagnostic.summary()).isEqualTo("SIGBUS");
        assertThat(diagnostic.frames()).containsExactly("libc.so.6+0x9d144");
    }

    @Test
    void anErrorThatIsNoSignalIsQuoted() {
        CrashLog log = new CrashLog("""
                #
                # There is insufficient memory for the Java Runtime Environment to continue.
                # Native memory allocation (malloc) failed to allocate 32 bytes.
                # Possible reasons:
                """);

        assertThat(log.signal()).isEmpty();
        assertThat(log.diagnostic().summary()).endsWith("failed to allocate 32 bytes.");
    }

    @Test
    void aLogThatBreaksOffAmongTheVariablesShowsNoneOfThem() {
        assertThat(new CrashLog(BANNER + "Environment Variables:\r\nPATH=secret\r\n\r\nUSERNAME=secret")
                        .diagnostic()
                        .log())
                .contains("Environment Variables: left out")
                .doesNotContain("secret");
    }
}
