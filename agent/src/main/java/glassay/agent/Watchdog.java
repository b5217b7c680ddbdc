package glassay.agent;

import java.io.IOException;

/**
 * Times each step of a script on the device, where a call that hangs can be told from a link that stalls. It reports the
 * first and closes the second.
 */
final class Watchdog extends Thread implements Agent.Receiver {
    private static final int TICK_MILLIS = 50;

    /** A link may die without a sign. Dialling again costs nothing if it had not. */
    private static final int LONGEST_SILENCE_MILLIS = 180 * 1000;

    /** Closing a socket that holds unread scripts discards what has not been sent yet. */
    private static final int DELIVERY_MILLIS = 250;

    private final Device device;
    private final Device.Link link;
    private final Thread caller = Thread.currentThread();
    private final Object lock = new Object();
    private Message deadlines;
    private boolean isInStep;
    private boolean hasHung;
    private boolean hasEnded;

    /** Ticks are counted, because a device's clock may jump and the device may sleep. */
    private int millisLeft = LONGEST_SILENCE_MILLIS;

    Watchdog(Device device, Device.Link link) {
        this.device = device;
        this.link = link;
    }

    /** Takes the {@link Protocol#DEADLINES} of the next script. */
    void expect(Message next) {
        deadlines = next;
    }

    public void begin() {
        synchronized (lock) {
            isInStep = deadlines.hasMore();
            millisLeft = isInStep ? deadlines.getInt() : LONGEST_SILENCE_MILLIS;
        }
    }

    public void receive(Message message) throws IOException {
        synchronized (lock) {
            // The answer came too late, and a later call must not get the blame.
            while (hasHung) {
                try {
                    lock.wait();
                } catch (InterruptedException e) {
                    throw new IOException(e.toString());
                }
            }
            isInStep = false;
            millisLeft = LONGEST_SILENCE_MILLIS;
        }
        message.writeTo(link.out());
        if (message.kind() == Protocol.OPENED || message.kind() == Protocol.OBSERVED) {
            begin();
        }
    }

    void end() {
        synchronized (lock) {
            hasEnded = true;
        }
    }

    public void run() {
        try {
            if (awaitDeadline()) {
                new Message(Protocol.HUNG).putTexts(device.threadDump(caller)).writeTo(link.out());
                Thread.sleep(DELIVERY_MILLIS);
            }
        } catch (IOException e) {
            // The harness will send the script again.
        } catch (InterruptedException e) {
            // The link is closed all the same.
        } finally {
            link.close();
            if (hasHung) {
                device.abandon();
            }
        }
    }

    /** Whether it was a step's. */
    private boolean awaitDeadline() throws InterruptedException {
        synchronized (lock) {
            // The first tick of a step may have begun before it.
            while (!hasEnded && millisLeft > -TICK_MILLIS) {
                lock.wait(TICK_MILLIS);
                millisLeft -= TICK_MILLIS;
            }
            hasHung = isInStep && !hasEnded;
            return hasHung;
        }
    }
}
