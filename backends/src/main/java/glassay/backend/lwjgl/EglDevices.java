package glassay.backend.lwjgl;

import glassay.backend.BackendException;
import java.nio.ByteBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;

/** The devices that EGL_EXT_device_enumeration lists. */
final class EglDevices {
    /** Far more than any machine has. */
    private static final int MOST = 256;

    private EglDevices() {}

    /** The native display of a device, by its place in the list. */
    static long get(int index) {
        long query = EGL10.eglGetProcAddress("eglQueryDevicesEXT");
        if (query == MemoryUtil.NULL) {
            throw new BackendException(
                    "The EGL library lacks EGL_EXT_device_enumeration. Choose another --egl-platform.");
        }
        try (NativeCall call = new NativeCall()) {
            PointerBuffer devices = PointerBuffer.create(call.allocate((long) MOST * Pointer.POINTER_SIZE));
            ByteBuffer written = call.allocate(Integer.BYTES);
            call.add(int.class, MOST);
            call.addPointer(devices.address());
            call.addPointer(MemoryUtil.memAddress(written));
            int count = (int) call.invoke(query, int.class) == 0 ? 0 : written.getInt(0);
            if (index >= count) {
                throw new BackendException(
                        "There is no EGL device " + index + ": the library lists " + count + ", numbered from 0.");
            }
            return devices.get(index);
        }
    }
}
