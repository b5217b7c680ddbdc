package glassay.assurance.history;

import java.util.List;

/** Thirty bugs from the histories of real ports. */
final class FirstSet {
    private FirstSet() {}

    static List<PortFault> all() {
        return List.of(
                VertexArrayFaults.cachedPointerMissesNewStore(),
                VertexArrayFaults.packedStrideComesFromFormerType(),
                VertexArrayFaults.arrayEnabledAfterItsPointerIsNotRead(),
                VertexArrayFaults.subDataOvertakesQueuedDraws(),
                VertexArrayFaults.untexturedDrawLosesCoordinateArray(),
                TextureObjectFaults.missingMipmapsSampleBlack(),
                TextureObjectFaults.uploadGoesToLastUsedUnit(),
                TextureObjectFaults.generatedNamesClashWithChosenOnes(),
                TextureObjectFaults.recycledNameIsNotRebound(),
                TextureObjectFaults.eightBitPaletteIndicesAreScrambled(),
                TextureObjectFaults.largeTextureGetsBlackMipmaps(),
                TextureObjectFaults.copyOverRgbaTextureLosesAlpha(),
                TextureEnvironmentFaults.alphaFunctionSpillsIntoColorFunction(),
                TextureEnvironmentFaults.scaleNeedsConstantColor(),
                TextureEnvironmentFaults.unitsShareOneTextureSwitch(),
                FragmentFaults.sourceColorAsDestinationFactorIsOne(),
                FragmentFaults.cachedBlendStateSkipsOneShader(),
                FragmentFaults.deletedFramebufferStaysTarget(),
                FragmentFaults.scissorUpdateResetsStencilTest(),
                FragmentFaults.disablingScissorLosesBox(),
                TransformFaults.disabledClipPlaneKeepsClipping(),
                TransformFaults.loadedTextureMatrixCountsAsIdentity(),
                TransformFaults.textureCoordinatesAreNotProjected(),
                LightingFaults.fogDistanceIsSigned(),
                LightingFaults.firstIsIgnoredForLitAttributes(),
                PrimitiveFaults.nearClippingFlipsTriangle(),
                PrimitiveFaults.flatShadingTakesFirstVertex(),
                PrimitiveFaults.mergedStripsLoseWinding(),
                PrimitiveFaults.cullingBothFacesNeverEnds(),
                PrimitiveFaults.arrayBufferHidesTextureRectangle());
    }
}
