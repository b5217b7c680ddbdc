package glassay.backend.remote;

import static glassay.backend.remote.Harness.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.agent.RemoteAgent;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.script.Script;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The harness against agents that are played by hand. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RemoteLinkTest {
    private static final Script THREE_CALLS = script("glFlush(); glFinish(); glFlush()");
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int BY_HAND = RemoteAgent.STARTED_BY_HAND;

    private static CompletableFuture<Replay> replay(Host host, Script script) {
        return CompletableFuture.supplyAsync(() -> host.replay(script), work -> new Thread(work).start());
    }

    private static Message past(int generation, int status) {
        return new Message(Protocol.PAST)
                .putInt(generation)
                .putInt(status)
                .putText("")
                .putText("")
                .putText("");
    }

    @Test
    void theScriptsOfAllJobsAreSentBeforeTheFirstIsAnswered() throws IOException {
        try (Harness harness = new Harness();
                PlayedAgent agent = PlayedAgent.newcomer(harness, "a", 0)) {
            List<CompletableFuture<Replay>> replays = IntStream.rangeClosed(1, 4)
                    .mapToObj(calls -> replay(harness.sharingHost(), script("glFlush();".repeat(calls))))
                    .toList();
            List<Message> scripts = new ArrayList<>();
            while (scripts.size() < replays.size()) {
                scripts.add(agent.nextScript());
            }
            for (Message each : scripts) {
                agent.send(PlayedAgent.answers(each));
            }

            assertThat(replays)
                    .extracting(each -> each.join().observations().size())
                    .containsExactly(1, 2, 3, 4);
        }
    }

    @Test
    void twoAgentsEachGetAScript() throws IOException, InterruptedException {
        try (Harness harness = new Harness();
                PlayedAgent one = PlayedAgent.newcomer(harness, "a", 0)) {
            // Neither host shares, so the second script must wait for an agent of its own.
            CompletableFuture<Replay> first = replay(harness.host(), THREE_CALLS);
            Message held = one.nextScript();
            CompletableFuture<Replay> second = replay(harness.host(), THREE_CALLS);
            try (PlayedAgent other = PlayedAgent.newcomer(harness, "b", 0)) {
                other.send(PlayedAgent.answers(other.nextScript()));
                assertThat(second.join().ending()).isEqualTo(Replay.Ending.FINISHED);
            }
            one.send(PlayedAgent.answers(held));
            assertThat(first.join().ending()).isEqualTo(Replay.Ending.FINISHED);
        }
    }

    @Test
    void anAgentWithAnotherImplementationIsRefused() throws IOException {
        try (Harness harness = new Harness();
                PlayedAgent first = PlayedAgent.newcomer(harness, "a", 0)) {
            CompletableFuture<Replay> admitted = replay(harness.sharingHost(), THREE_CALLS);
            first.send(PlayedAgent.answers(first.nextScript()));
            admitted.join();
            try (PlayedAgent other = PlayedAgent.returning(harness, "b", 0, new Message(Protocol.PAST))) {
                List<Message> answers = PlayedAgent.answers(other.nextScript());
                answers.set(2, answers.get(1));
                other.send(answers);
                assertThat(other.socket.getInputStream().read()).isEqualTo(-1);
            }
            try (PlayedAgent again = new PlayedAgent(harness)) {
                again.send(List.of(PlayedAgent.hello(Protocol.VERSION, Harness.TOKEN, "b", 0)));
                assertThat(again.read().getText()).contains("a run of its own");
            }
        }
    }

    @Test
    void aLinkThatDropsAgainAndAgainAtOneCallBlamesNothing() throws IOException {
        try (Harness harness = new Harness()) {
            CompletableFuture<Replay> replay = replay(harness.sharingHost(), THREE_CALLS);
            PlayedAgent agent = PlayedAgent.newcomer(harness, "a", BY_HAND);
            for (int drops = 0; drops < 6; drops++) {
                agent.endInTheSecondCall();
                agent = PlayedAgent.returning(harness, "a", BY_HAND, new Message(Protocol.PAST));
            }
            agent.send(PlayedAgent.answers(agent.nextScript()));

            assertThat(replay.join().ending()).isEqualTo(Replay.Ending.FINISHED);
            assertThat(replay.join().observations()).hasSize(3);
            agent.close();
        }
    }

    @Test
    void aProcessThatIsKilledFromOutsideBlamesNothing() throws IOException {
        try (Harness harness = new Harness()) {
            CompletableFuture<Replay> replay = replay(harness.sharingHost(), THREE_CALLS);
            PlayedAgent agent = PlayedAgent.newcomer(harness, "a", 0);
            for (int generation = 0; generation < 4; generation++) {
                agent.endInTheSecondCall();
                agent = PlayedAgent.returning(harness, "a", generation + 1, past(generation, 137));
            }
            agent.send(PlayedAgent.answers(agent.nextScript()));

            assertThat(replay.join().ending()).isEqualTo(Replay.Ending.FINISHED);
            agent.close();
        }
    }

    @Test
    void anAgentThatIsStartedByHandMustEndTwiceInACallToBlameIt() throws IOException, InterruptedException {
        try (Harness harness = new Harness()) {
            CompletableFuture<Replay> replay = replay(harness.sharingHost(), THREE_CALLS);
            for (String id : List.of("first", "second")) {
                PlayedAgent.newcomer(harness, id, BY_HAND).endInTheSecondCall();
                assertThat(harness.notice("lost its link")).contains("at glFinish", "start it again");
            }
            PlayedAgent.newcomer(harness, "third", BY_HAND).close();

            assertThat(replay.join().ending()).isEqualTo(Replay.Ending.CRASHED);
            assertThat(replay.join().inCall()).isTrue();
            assertThat(replay.join().observations()).hasSize(1);
        }
    }

    @Test
    void aWrongTokenAndAWrongVersionAreRefusedWithTheirReasons() throws IOException, InterruptedException {
        try (Harness harness = new Harness();
                PlayedAgent stranger = new PlayedAgent(harness);
                PlayedAgent old = new PlayedAgent(harness)) {
            stranger.send(List.of(PlayedAgent.hello(Protocol.VERSION, "fedcba9876543210", "a", 0)));
            Message refusal = stranger.read();
            assertThat(refusal.kind()).isEqualTo(Protocol.REFUSED);
            assertThat(harness.notice("another token"))
                    .contains(refusal.getText())
                    .doesNotContain(Harness.TOKEN);

            old.send(List.of(new Message(Protocol.HELLO).putInt(1)));
            assertThat(old.read().getText()).contains("version 1 of the protocol");
        }
    }

    @Test
    void strangersThatSayNothingOrTooMuchAreDropped() throws IOException, InterruptedException {
        try (Harness harness = new Harness(MINUTE, Duration.ofMillis(300), MINUTE)) {
            try (PlayedAgent silent = new PlayedAgent(harness)) {
                assertThat(silent.socket.getInputStream().read()).isEqualTo(-1);
                harness.notice("did not say who it is");
            }
        }
        try (Harness harness = new Harness();
                PlayedAgent huge = new PlayedAgent(harness)) {
            huge.socket.getOutputStream().write(new byte[] {Protocol.HELLO, 0, 0, 0, 0x7F});
            assertThat(harness.notice("no agent of glassay")).contains("2130706432");
        }
    }

    @Test
    void anOversizedAnswerIsAnErrorOfTheAgentAndNoFinding() throws IOException {
        try (Harness harness = new Harness()) {
            CompletableFuture<Replay> replay = replay(harness.sharingHost(), THREE_CALLS);
            for (int tries = 0; tries < 3; tries++) {
                try (PlayedAgent agent = PlayedAgent.newcomer(harness, "try " + tries, 0)) {
                    agent.nextScript();
                    agent.socket.getOutputStream().write(new byte[] {Protocol.OPENED, 0, 0, 0, 0x7F});
                    assertThat(agent.socket.getInputStream().read()).isEqualTo(-1);
                }
            }

            assertThatThrownBy(replay::join).hasMessageContainingAll("broke the protocol", "No call is blamed");
        }
    }

    @Test
    void aRunWithoutAnAgentEnds() {
        try (Harness harness = new Harness(MINUTE, MINUTE, Duration.ofMillis(100))) {
            assertThatThrownBy(() -> harness.host().replay(THREE_CALLS))
                    .isInstanceOf(AgentsLostException.class)
                    .hasMessageContaining("--agent-wait");
        }
    }
}
